#include "ice/solve/solver.h"

#include "ice/solve/prospects.h"

namespace nudge::ice {

Answer solve(const Level& level, const State& start, const Explorer::Limits& limits, Budget& budget,
             Trace* trace) {
  using Finding = Explorer::Finding;
  const Prospects prospects(level);
  const auto judge = [&](const State& state) {
    if (level.isWon(state)) return Finding::Goal;
    return prospects.whyLost(state).empty() ? Finding::Nothing : Finding::DeadEnd;
  };
  Answer answer = Explorer(level, limits, trace).run(start, judge, budget);
  answer.optimal = answer.found();
  if (answer.verdict == Verdict::Impossible) answer.reason = "There is no solution from here";
  return answer;
}

}  // namespace nudge::ice
