#include "rails/game/rail_advisor.h"

#include "rails/game/rail_game.h"
#include "rails/rules/layout_change.h"
#include "rails/rules/simulation.h"
#include "rails/solve/repair.h"

namespace nudge::rails {

Answer RailAdvisor::solve(const SolveOptions& options, Budget& budget, Trace* trace) const {
  const Level& level = *position_.level;
  const Layout& layout = position_.layout;
  const SolveResult result =
      options.optimal || layout == level.bare()
          ? rails::solve(level, Constraints(level), options, budget, trace, &layout)
          : repair(level, layout, options, budget, trace);
  Answer answer = Answer::gaveUp();
  if (result.verdict == Verdict::Found)
    answer = Answer::success(movesBetween(level, layout, result.layout));
  if (result.verdict == Verdict::Impossible) answer = Answer::impossible({Why::NoLayoutWins});
  answer.optimal = result.isFewest;
  answer.nodes = result.nodes;
  return answer;
}

std::optional<Moves> RailAdvisor::rejoin(const Game& start, MoveSpan solution) const {
  const Level& level = *position_.level;
  Layout layout = positionOf(start).layout;
  std::optional<MoveSpan> rest;
  for (std::size_t index = 0; index < solution.size(); ++index) {
    if (layout == position_.layout) rest = solution.subspan(index);
    LayoutChange::of(solution[index]).applyTo(layout);
  }
  if (!wins(level, layout) || !(rest || buildsOn(level, layout, position_.layout)))
    return std::nullopt;
  return rest ? Moves(rest->begin(), rest->end()) : movesBetween(level, position_.layout, layout);
}

bool RailAdvisor::takesBack(MoveSpan solution) const {
  return !buildsOn(*position_.level, layoutAfter(position_.layout, solution), position_.layout);
}

// What the solution keeps of the present layout stays.
Answer RailAdvisor::optimise(MoveSpan solution, const OptimiseOptions& options,
                             Budget& budget) const {
  const Level& level = *position_.level;
  const Layout given = layoutAfter(position_.layout, solution);
  Constraints constraints(level);
  constraints.keep(level, keptOf(level, position_.layout, given), Constraints::Growth::None);
  constraints.mostPieces = std::max(level.piecesIn(given), 1U) - 1;
  const SolveResult better = rails::solve(
      level, constraints, {options.threads, options.bytes, Preference::FewestMoves}, budget);
  Answer answer = Answer::success(movesBetween(
      level, position_.layout, better.verdict == Verdict::Found ? better.layout : given));
  answer.optimal = position_.layout == level.bare() &&
                   (better.isFewest || better.verdict == Verdict::Impossible);
  return answer;
}

}  // namespace nudge::rails
