#pragma once

#include <bit>

#include "grid/square_ways.h"

namespace nudge::rails {

// Straights and curves join the two sides that they name. A junction names its toe and then its
// branch, and has its heel across from the toe. The order is that of the codes in files.
enum class Piece : std::uint8_t {
  None,
  LeftRight,
  UpDown,
  DownRight,
  DownLeft,
  UpRight,
  UpLeft,
  RightForksDown,
  DownForksRight,
  LeftForksDown,
  DownForksLeft,
  RightForksUp,
  UpForksRight,
  LeftForksUp,
  UpForksLeft,
};
inline constexpr std::size_t kPieceCount = 15;

constexpr std::size_t indexOf(Piece piece) { return static_cast<std::size_t>(piece); }
using nudge::indexOf;

// A straight or curve has no heel, and either of its ends serves as the toe.
struct Shape {
  Direction toe;
  Direction branch;
};

constexpr Shape shapeOf(Piece piece) {
  using enum Direction;
  constexpr std::array<Shape, kPieceCount> kShapes{{{},
                                                    {Left, Right},
                                                    {Up, Down},
                                                    {Down, Right},
                                                    {Down, Left},
                                                    {Up, Right},
                                                    {Up, Left},
                                                    {Right, Down},
                                                    {Down, Right},
                                                    {Left, Down},
                                                    {Down, Left},
                                                    {Right, Up},
                                                    {Up, Right},
                                                    {Left, Up},
                                                    {Up, Left}}};
  return kShapes[indexOf(piece)];
}

constexpr bool isJunction(Piece piece) { return piece >= Piece::RightForksDown; }
constexpr bool isPlain(Piece piece) { return piece != Piece::None && !isJunction(piece); }

constexpr bool hasSide(Piece piece, Direction side) {
  const auto [toe, branch] = shapeOf(piece);
  return piece != Piece::None &&
         (side == toe || side == branch || (isJunction(piece) && side == opposite(toe)));
}

namespace detail {

// No piece turns a car round, so that stands for a derailment.
inline constexpr auto kExits = [] {
  std::array<std::array<Direction, 4>, kPieceCount> exits{};
  for (std::size_t index = 0; index < kPieceCount; ++index) {
    const auto [toe, branch] = shapeOf(static_cast<Piece>(index));
    for (const Direction side : kWays) {
      const Direction exit = side == toe ? branch : toe;
      exits[index][indexOf(opposite(side))] =
          hasSide(static_cast<Piece>(index), side) ? exit : side;
    }
  }
  return exits;
}();

}  // namespace detail

// The heading with which a car leaves, given that with which it arrives. Nothing if it derails.
constexpr std::optional<Direction> exitOf(Piece piece, Direction heading) {
  const Direction exit = detail::kExits[indexOf(piece)][indexOf(heading)];
  return exit == opposite(heading) ? std::nullopt : std::optional(exit);
}

// Exchanges a junction's toe and heel.
constexpr Piece flipped(Piece junction) {
  constexpr std::array<std::uint8_t, kPieceCount> kFlipped{0,  1, 2,  3,  4, 5,  6, 9,
                                                           12, 7, 14, 13, 8, 11, 10};
  return static_cast<Piece>(kFlipped[indexOf(junction)]);
}

// Some of the pieces, of which Piece::None can be one. It iterates in their order.
class PieceSet {
 public:
  constexpr PieceSet() = default;
  static constexpr PieceSet of(Piece piece) { return PieceSet(1U << indexOf(piece)); }
  static constexpr PieceSet all() { return PieceSet((1U << kPieceCount) - 1); }
  template <class Test>
  static constexpr PieceSet where(Test test) {
    PieceSet set;
    for (const Piece piece : all()) set = test(piece) ? set | of(piece) : set;
    return set;
  }

  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool has(Piece piece) const { return meets(of(piece)); }
  constexpr bool meets(PieceSet other) const { return (bits_ & other.bits_) != 0; }
  constexpr bool isWithin(PieceSet other) const { return (*this - other).empty(); }
  // The simplest one: nothing before a plain piece, and that before a junction.
  constexpr Piece first() const { return static_cast<Piece>(std::countr_zero(bits_)); }

  friend constexpr bool operator==(PieceSet, PieceSet) = default;
  friend constexpr PieceSet operator|(PieceSet a, PieceSet b) {
    return PieceSet(a.bits_ | b.bits_);
  }
  friend constexpr PieceSet operator&(PieceSet a, PieceSet b) {
    return PieceSet(a.bits_ & b.bits_);
  }
  friend constexpr PieceSet operator-(PieceSet a, PieceSet b) {
    return PieceSet(a.bits_ & ~b.bits_);
  }

  constexpr PieceSet begin() const { return *this; }
  static constexpr PieceSet end() { return {}; }
  constexpr Piece operator*() const { return first(); }
  constexpr void operator++() { bits_ &= bits_ - 1; }

 private:
  explicit constexpr PieceSet(unsigned bits) : bits_(static_cast<std::uint16_t>(bits)) {}

  std::uint16_t bits_ = 0;
};

inline constexpr PieceSet kJunctions = PieceSet::where(isJunction);
inline constexpr PieceSet kPlainPieces = PieceSet::where(isPlain);

namespace detail {

inline constexpr auto kTurning = [] {
  std::array<std::array<PieceSet, 4>, 4> sets{};
  for (const Direction in : kWays) {
    for (const Direction out : kWays) {
      sets[indexOf(in)][indexOf(out)] =
          PieceSet::where([=](Piece piece) { return exitOf(piece, in) == out; });
    }
  }
  return sets;
}();

}  // namespace detail

// The pieces that a car leaves with heading `out` if it arrives with heading `in`.
constexpr PieceSet piecesTurning(Direction in, Direction out) {
  return detail::kTurning[indexOf(in)][indexOf(out)];
}

constexpr PieceSet piecesWith(Direction side) {
  const auto& byExit = detail::kTurning[indexOf(opposite(side))];
  return byExit[0] | byExit[1] | byExit[2] | byExit[3];
}

// The straight or curve between two different sides.
constexpr Piece plainBetween(Direction a, Direction b) {
  return piecesTurning(opposite(a), b).first();
}

// The piece itself, and each junction that adds a side to it.
constexpr PieceSet extensionsOf(Piece piece) {
  if (!isPlain(piece)) return PieceSet::of(piece);
  return piecesWith(shapeOf(piece).toe) & piecesWith(shapeOf(piece).branch);
}

}  // namespace nudge::rails
