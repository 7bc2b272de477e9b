#include "rails/rules/layout_change.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "rails/rules/simulation.h"

namespace nudge::rails {

void LayoutChange::applyTo(Layout& layout) const {
  if (!isSemaphore()) {
    layout.pieces[cell] = after;
  } else if (std::erase(layout.semaphores, cell) == 0) {
    layout.semaphores.insert(std::ranges::upper_bound(layout.semaphores, cell), cell);
  }
}

std::optional<MoveError> whyIllegal(const Level& level, const Layout& to) {
  const Board& board = level.board();
  if (const std::uint32_t laid = level.piecesIn(to); laid > board.pieces)
    return MoveError{fmt::format("that makes {}, and the level allows {}", counted(laid, "piece"),
                                 board.pieces)};
  if (const std::uint32_t placed = level.semaphoresIn(to); placed > board.semaphores) {
    return MoveError{fmt::format("that makes {}, and the level allows {}",
                                 counted(placed, "semaphore"), board.semaphores)};
  }
  for (const Cell cell : to.semaphores) {
    if (level.isLoose(to, cell)) return MoveError{{}, {level.whyNoSemaphore(to, cell)}};
  }
  return std::nullopt;
}

Moves movesBetween(const Level& level, const Layout& from, const Layout& to) {
  Moves moves;
  Layout now = from;
  const auto make = [&](LayoutChange change) {
    moves.push_back(change.move());
    change.applyTo(now);
  };
  const auto change = [&](Cell cell) {
    if (now.pieces[cell] != to.pieces[cell]) make({cell, now.pieces[cell], to.pieces[cell]});
  };
  for (const Cell cell : from.semaphores) {
    if (!to.hasSemaphore(cell)) make({cell});
  }
  for (const Cell cell : level.cells()) {
    const Piece old = from.pieces[cell];
    if (old != Piece::None && !extensionsOf(old).has(to.pieces[cell])) change(cell);
  }
  for (const Route& route : forecast(level, to)) {
    for (const Passage& passage : route) change(passage.cell);
  }
  for (const Cell cell : level.cells()) change(cell);
  for (const Cell cell : to.semaphores) {
    if (!from.hasSemaphore(cell)) make({cell});
  }
  return moves;
}

Layout layoutAfter(Layout layout, MoveSpan moves) {
  for (const Move move : moves) LayoutChange::of(move).applyTo(layout);
  return layout;
}

bool buildsOn(const Level& level, const Layout& whole, const Layout& part) {
  const auto isKept = [&](Cell cell) {
    const Piece piece = part.pieces[cell];
    return piece == Piece::None || extensionsOf(piece).has(whole.pieces[cell]);
  };
  return std::ranges::all_of(level.cells(), isKept) &&
         std::ranges::all_of(part.semaphores, [&](Cell cell) { return whole.hasSemaphore(cell); });
}

}  // namespace nudge::rails
