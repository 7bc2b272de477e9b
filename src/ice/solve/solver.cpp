#include "ice/solve/solver.h"

#include "ice/solve/deadlock_tests.h"

namespace nudge::ice {

Answer solve(const Level& level, const State& start, const BreadthFirstSearch::Limits& limits,
             Budget& budget, Trace* trace) {
  using Finding = BreadthFirstSearch::Finding;
  const DeadlockTests deadlocks(level);
  const auto goalTest = [&](const State& state) {
    if (level.isWon(state)) return Finding::Goal;
    return deadlocks.whyLost(state).empty() ? Finding::Nothing : Finding::DeadEnd;
  };
  Answer answer = BreadthFirstSearch(level, limits, trace).run(start, goalTest, budget);
  answer.optimal = answer.found();
  if (answer.verdict == Verdict::Impossible) answer.reason = "There is no solution from here";
  return answer;
}

}  // namespace nudge::ice
