#include "rails/solve/repair.h"

#include "rails/rules/layout_change.h"
#include "search/budget.h"
#include "search/trace.h"

namespace nudge::rails {

SolveResult repair(const Level& level, const Layout& layout, const SolveOptions& options,
                   Budget& budget, Trace* trace) {
  const auto keeping = [&](const Layout& kept, Budget share, Trace* recording) {
    SolveResult result;
    // Growing a junction can send a car off the player's track, so that is the second choice.
    for (const Constraints::Growth growth :
         {Constraints::Growth::None, Constraints::Growth::Allowed}) {
      Constraints constraints(level);
      constraints.keep(level, kept, growth);
      if (recording != nullptr) *recording = {};
      Budget part = share.share(growth == Constraints::Growth::None ? 2 : 1);
      result = solve(level, constraints, options, part, recording, &layout);
      if (result.verdict == Verdict::Found) break;
    }
    result.isFewest = false;
    return result;
  };
  SolveResult best = keeping(layout, budget.branch({}), trace);
  // Until that is ruled out, nobody can say that a piece has to go.
  if (best.verdict != Verdict::Impossible) return best;

  best = keeping(level.bare(), budget.branch({}), trace);
  if (best.verdict != Verdict::Found) return best;
  Layout kept = level.bare();
  for (const Move move : movesBetween(level, level.bare(), layout)) {
    const LayoutChange change = LayoutChange::of(move);
    Layout more = kept;
    change.applyTo(more);
    if (change.isSemaphore() && !isPlain(more.pieces[change.cell])) continue;
    if (!buildsOn(level, best.layout, more)) {
      SolveResult other = keeping(more, budget.share(8), nullptr);
      if (other.verdict != Verdict::Found) continue;
      best = std::move(other);
    }
    kept = std::move(more);
  }
  return best;
}

Layout keptOf(const Level& level, const Layout& layout, const Layout& solution) {
  Layout kept = solution;
  for (const Cell cell : level.cells()) {
    if (!extensionsOf(layout.pieces[cell]).has(solution.pieces[cell]))
      kept.pieces[cell] = Piece::None;
  }
  std::erase_if(kept.semaphores, [&](Cell cell) {
    return !layout.hasSemaphore(cell) || kept.pieces[cell] == Piece::None;
  });
  return kept;
}

}  // namespace nudge::rails
