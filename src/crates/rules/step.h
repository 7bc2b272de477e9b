#pragma once

#include "grid/cell.h"
#include "grid/direction.h"
#include "search/move.h"

namespace nudge::crates {

// One act of the crate rules, packed into a Move.
class Step {
 public:
  enum class Kind : std::uint8_t {
    Walk,
    Push,
    Pull,
    Jump,    // Reverse play only: the pusher lands anywhere.
    Switch,  // Another pusher takes over.
  };

  constexpr explicit Step(Move move) : bits_(static_cast<std::uint32_t>(move)) {}
  constexpr Step(Kind kind, Direction direction) : Step(kind, indexOf(direction)) {}
  constexpr Step(Kind kind, Cell from, Cell to) : Step(kind, indexOf(from) ^ indexOf(to)) {}

  constexpr Move move() const { return static_cast<Move>(bits_); }
  constexpr Kind kind() const { return static_cast<Kind>(bits_ & ((1U << kKindBits) - 1)); }
  constexpr bool movesCrate() const { return kind() == Kind::Push || kind() == Kind::Pull; }
  constexpr bool isLeap() const { return kind() == Kind::Jump || kind() == Kind::Switch; }

  // Not for leaps.
  constexpr Direction direction() const { return static_cast<Direction>(bits_ >> kKindBits); }

  // For leaps, which store their two ends XORed together and so work in both directions.
  constexpr Cell otherEnd(Cell end) const {
    return static_cast<Cell>(indexOf(end) ^ (bits_ >> kKindBits));
  }

  // The step that takes this one back: a pull for a push.
  constexpr Step inverse() const {
    if (isLeap()) return *this;
    const Kind mirrored = kind() == Kind::Push ? Kind::Pull : Kind::Push;
    return {movesCrate() ? mirrored : Kind::Walk, opposite(direction())};
  }

 private:
  static constexpr int kKindBits = 3;

  constexpr Step(Kind kind, std::size_t payload)
      : bits_(static_cast<std::uint32_t>(payload << kKindBits) | static_cast<std::uint32_t>(kind)) {
  }

  std::uint32_t bits_;
};

}  // namespace nudge::crates
