#include "ice/solve/solver.h"

#include "ice/solve/deadlock_tests.h"

namespace nudge::ice {

Answer solve(const Level& level, const State& start, const BreadthFirstSearch::Limits& limits,
             Budget& budget, Trace* trace) {
  using Finding = BreadthFirstSearch::Finding;
  const DeadlockTests deadlocks(level);
  const auto goalTest = [&](const State& state) {
    if (level.isWon(state)) return Finding::Goal;
    return deadlocks.isLost(state) ? Finding::DeadEnd : Finding::Nothing;
  };
  Answer answer = BreadthFirstSearch(level, limits, trace).run(start, goalTest, budget);
  answer.optimal = answer.found();
  if (answer.verdict == Verdict::Impossible) answer.reason.why = Why::NoSolution;
  return answer;
}

}  // namespace nudge::ice
