#pragma once

#include "puzzle/answer.h"
#include "rails/rules/position.h"
#include "rails/rules/simulation.h"

namespace nudge::rails {

// Whether the neighbour on that side has a rail, a mouth or an engine that faces the cell.
bool isMet(const Level& level, const Layout& layout, Cell cell, Direction side);

// Chooses pieces so that curves and junctions form by themselves.
class Fitter {
 public:
  explicit Fitter(const Position& position);

  // For track that comes in by one side and goes out by another; a side that is not given is
  // chosen. Whatever the cell is joined to stays joined, if any piece can do that.
  Piece fit(const Layout& layout, Cell cell, std::optional<Direction> from,
            std::optional<Direction> to) const;
  // The position's layout, with track through these cells.
  Layout along(std::span<const Point> path) const;

 private:
  int meritOf(Piece piece, const Layout& layout, Cell cell, std::optional<Direction> from,
              std::optional<Direction> to) const;

  const Position& position_;
  const Level& level_;
  std::vector<Route> routes_;
};

void dropLooseSemaphores(const Level& level, Layout& layout);

// The moves that lead to `wanted`, unless it takes more pieces than there are.
Answer answerFor(const Position& position, const Layout& wanted);

}  // namespace nudge::rails
