#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace nudge::crates {

// A set of cells of a square board of up to 32x32: a word a row, a bit a column. A floor of any
// tiling that is small enough fits into the first two words instead.
class Bitboard {
 public:
  static constexpr int kSide = 32;
  static constexpr std::size_t kSmallFloor = 64;

  // Row * kSide + column. Nowhere is in no flood.
  enum class Bit : std::uint16_t { Nowhere = kSide * kSide };

  bool has(Bit bit) const { return (rows_[rowOf(bit)] & maskOf(bit)) != 0; }
  void flip(Bit bit) { rows_[rowOf(bit)] ^= maskOf(bit); }

  // Whether this processor has the vector instructions for flood(). Without them, a plain
  // breadth-first search is faster.
  static bool canFlood();

  struct Extent {
    std::size_t count;
    Bit first;
  };
  // Becomes the cells of `open` that are connected to `seed`. Only the first `rows` rows are in
  // use.
  Extent flood(const Bitboard& open, Bit seed, int rows);
  // The same on a small floor, given the neighbours of each bit. It works on every processor.
  Extent floodSmall(const Bitboard& open, Bit seed, std::span<const std::uint64_t> neighbours);

 private:
  static std::size_t rowOf(Bit bit) { return static_cast<std::size_t>(bit) / kSide; }
  static std::uint32_t maskOf(Bit bit) { return 1U << static_cast<unsigned>(bit) % kSide; }

  std::array<std::uint32_t, kSide + 1> rows_{};
};

}  // namespace nudge::crates
