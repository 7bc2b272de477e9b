#pragma once

#include "puzzle/notation.h"
#include "rails/rules/level.h"
#include "search/move.h"

namespace nudge::rails {

// One thing that the player does to a layout, packed into a Move: a cell's piece changes, or else
// its semaphore comes or goes.
struct LayoutChange {
  static constexpr LayoutChange of(Move move) {
    const auto bits = static_cast<std::uint32_t>(move);
    return {static_cast<Cell>(bits >> 8), static_cast<Piece>(bits >> 4 & 15),
            static_cast<Piece>(bits & 15)};
  }
  constexpr Move move() const {
    return static_cast<Move>(indexOf(cell) << 8 | indexOf(before) << 4 | indexOf(after));
  }
  constexpr bool isSemaphore() const { return before == after; }
  constexpr LayoutChange undone() const { return {cell, after, before}; }

  // Keeps the semaphores in order, so that equal layouts compare equal.
  void applyTo(Layout& layout) const;

  Cell cell = Cell::None;
  Piece before = Piece::None;
  Piece after = Piece::None;
};

// Why `to` is no layout for the level, if it is not. The level's own track is taken to be in place.
std::optional<MoveError> whyIllegal(const Level& level, const Layout& to);

// First what has to go, then new pieces as the cars come to them, and last new semaphores.
Moves movesBetween(const Level& level, const Layout& from, const Layout& to);

Layout layoutAfter(Layout layout, MoveSpan moves);

// Whether `whole` has all of `part`, perhaps with plain pieces grown into junctions.
bool buildsOn(const Level& level, const Layout& whole, const Layout& part);

}  // namespace nudge::rails
