#include "ice/game/ice_advisor.h"

#include <algorithm>

#include "ice/game/ice_game.h"
#include "ice/solve/deadlock_tests.h"
#include "ice/solve/solver.h"

namespace nudge::ice {
namespace {

constexpr std::size_t kStatesForWarning = 100'000;

std::vector<State> statesAlong(const Position& position, MoveSpan moves) {
  std::vector<State> states{position.state};
  for (const Move move : moves)
    attempt(*position.level, states.emplace_back(State(states.back())), Action::of(move));
  return states;
}

}  // namespace

// What is lost stays lost, so the move at fault can be found by halving.
std::optional<Deadlock> IceAdvisor::firstDeadlock(MoveSpan moves, Budget& budget) const {
  const Level& level = *position_.level;
  const std::vector<State> states = statesAlong(position_, moves);
  const auto isLost = [&](const State& state) {
    return ice::solve(level, state, {.mostStates = kStatesForWarning}, budget).verdict ==
           Verdict::Impossible;
  };
  if (moves.empty() || !isLost(states.back())) return std::nullopt;
  std::size_t low = 0;
  std::size_t high = moves.size() - 1;
  while (low < high) {
    const std::size_t middle = (low + high) / 2;
    isLost(states[middle + 1]) ? high = middle : low = middle + 1;
  }
  const std::string_view reason = DeadlockTests(level).whyLost(states[high + 1]);
  return Deadlock{high, {}, std::string(reason.empty() ? "No order of slides wins now" : reason)};
}

Answer IceAdvisor::solve(const SolveOptions& options, Budget& budget, Trace* trace) const {
  return ice::solve(*position_.level, position_.state, {.mostBytes = options.bytes}, budget, trace);
}

std::optional<Moves> IceAdvisor::rejoin(const Game& start, MoveSpan solution) const {
  const std::vector<State> states = statesAlong(positionOf(start), solution);
  const auto here = std::find(states.rbegin(), states.rend(), position_.state);
  if (here == states.rend() || !position_.level->isWon(states.back())) return std::nullopt;
  return Moves(solution.end() - (here - states.rbegin()), solution.end());
}

Answer IceAdvisor::optimise(MoveSpan solution, Metric /*metric*/, Budget& budget) const {
  Answer shortest = solve({}, budget, nullptr);
  return shortest.found() ? shortest : Answer::success({solution.begin(), solution.end()});
}

}  // namespace nudge::ice
