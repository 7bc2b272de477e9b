#include "play/history/line.h"

#include <algorithm>

namespace nudge {

const Line::Plan& Line::planAt(std::size_t move) const {
  return *std::ranges::upper_bound(plans, move, {}, &Plan::end);
}

Assistance Line::assistanceUpTo(std::size_t cursor) const {
  Assistance most = label.seen;
  for (const Plan& plan : plans) {
    if (plan.begin < cursor) most = std::max(most, plan.assistance);
  }
  return most;
}

void Line::cutTo(std::size_t cursor, const Game& game) {
  moves.resize(cursor);
  written.cutTo(cursor);
  while (!plans.empty() && plans.back().begin >= cursor) plans.pop_back();
  if (plans.empty() || plans.back().end == cursor) return;
  Plan& cutShort = plans.back();
  cutShort.end = cursor;
  cutShort.note.reset();
  cutShort.relocations = game.relocations(movesOf(cutShort));
}

std::size_t sharedLength(MoveSpan a, MoveSpan b) {
  return std::ranges::mismatch(a, b).in1 - a.begin();
}

}  // namespace nudge
