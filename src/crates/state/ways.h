#pragma once

#include <bit>

#include "grid/direction.h"

namespace nudge::crates {

// A set of directions, a bit each, so that a search can ask about all of them without branching.
class Ways {
 public:
  class Iterator {
   public:
    explicit constexpr Iterator(unsigned bits) : bits_(bits) {}
    constexpr Direction operator*() const {
      return static_cast<Direction>(std::countr_zero(bits_));
    }
    constexpr void operator++() { bits_ &= bits_ - 1; }
    friend bool operator==(Iterator, Iterator) = default;

   private:
    unsigned bits_;
  };

  constexpr Ways() = default;
  explicit constexpr Ways(Direction direction) : bits_(1U << indexOf(direction)) {}
  static constexpr Ways all() { return ofBits(UINT8_MAX); }

  // Those of a tiling's `count` directions that pass the test.
  template <class Test>
  static constexpr Ways where(std::size_t count, Test test) {
    const auto fourFrom = [&](std::size_t first) {
      unsigned bits = 0;
      for (std::size_t way = first; way < first + 4; ++way)
        bits |= static_cast<unsigned>(test(kDirections[way])) << way;
      return bits;
    };
    return ofBits(count <= 4 ? fourFrom(0) : (fourFrom(0) | fourFrom(4)) & ((1U << count) - 1));
  }

  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool isSingle() const { return std::has_single_bit(bits_); }
  constexpr Direction first() const { return *begin(); }
  constexpr bool has(Direction direction) const { return !(*this & Ways(direction)).empty(); }
  constexpr Ways opposites() const { return ofBits((bits_ & 0x55U) << 1 | (bits_ >> 1 & 0x55U)); }

  constexpr Iterator begin() const { return Iterator(bits_); }
  static constexpr Iterator end() { return Iterator(0); }

  friend constexpr Ways operator&(Ways a, Ways b) { return ofBits(a.bits_ & b.bits_); }
  friend constexpr Ways operator|(Ways a, Ways b) { return ofBits(a.bits_ | b.bits_); }
  friend constexpr Ways operator-(Ways a, Ways b) { return ofBits(a.bits_ & ~unsigned{b.bits_}); }
  constexpr Ways& operator|=(Ways other) { return *this = *this | other; }
  friend bool operator==(Ways, Ways) = default;

 private:
  static constexpr Ways ofBits(unsigned bits) {
    Ways ways;
    ways.bits_ = static_cast<std::uint8_t>(bits);
    return ways;
  }

  std::uint8_t bits_ = 0;
};

}  // namespace nudge::crates
