#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "grid/point.h"

namespace nudge::crates {

// A set of cells of a square board of up to 64x64: a word a row, a bit a column. A floor of any
// tiling that is small enough fits into the first 64 bits instead.
class Bitboard {
 public:
  static constexpr int kSide = 64;
  static constexpr std::size_t kSmallFloor = 64;

  // Nowhere is in no flood.
  enum class Bit : std::uint16_t { Nowhere = kSide * kSide };

  // How a square board lies on the bits. Rows of 32 flood twice as fast as rows of 64.
  struct Rows {
    // Nothing if the board is too large, or if this processor lacks the vector instructions without
    // which a plain breadth-first search is faster.
    static std::optional<Rows> fitting(Size size);
    Bit bitAt(Point point) const { return static_cast<Bit>(point.y * width + point.x); }

    int width = 0;
    int count = 0;
  };

  bool has(Bit bit) const { return (words_[wordOf(bit)] & maskOf(bit)) != 0; }
  void flip(Bit bit) { words_[wordOf(bit)] ^= maskOf(bit); }

  struct Extent {
    std::size_t count;
    Bit first;
  };
  // Becomes the cells of `open` that are connected to `seed`.
  Extent flood(const Bitboard& open, Bit seed, Rows rows);
  // Floods a small floor from `seed`, given the neighbours of each bit. It works on any processor.
  Extent floodSmall(const Bitboard& open, Bit seed, std::span<const std::uint64_t> neighbours);

  // How many connected parts there are besides `known`, which is one of them.
  std::size_t countPartsBesides(const Bitboard& known, Rows rows) const;

 private:
  static constexpr unsigned kBitsInWord = 64;
  static std::size_t wordOf(Bit bit) { return static_cast<std::size_t>(bit) / kBitsInWord; }
  static std::uint64_t maskOf(Bit bit) {
    return std::uint64_t{1} << static_cast<unsigned>(bit) % kBitsInWord;
  }

  std::array<std::uint64_t, kSide + 1> words_{};
};

}  // namespace nudge::crates
