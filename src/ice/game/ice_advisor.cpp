#include "ice/game/ice_advisor.h"

#include <algorithm>

#include "ice/game/ice_game.h"
#include "ice/game/ice_setup.h"
#include "ice/notation/move_text.h"
#include "ice/plan/move_events.h"
#include "ice/rules/position.h"
#include "ice/solve/deadlock_tests.h"
#include "ice/solve/solver.h"

namespace nudge::ice {
namespace {

constexpr std::size_t kStatesForWarning = 100'000;

std::vector<Position> positionsAlong(const Position& start, MoveSpan moves) {
  std::vector<Position> positions{start};
  for (const Move move : moves) play(positions.emplace_back(Position(positions.back())), move);
  return positions;
}

bool areAlike(const Position& a, const Position& b) {
  return a.state == b.state && a.level->path() == b.level->path() &&
         (!a.outer || (a.outer->sublevel == b.outer->sublevel &&
                       areAlike(a.outer->position, b.outer->position)));
}

// The indices of the moves that were made within the level that they all end in.
std::vector<std::size_t> suspectsAmong(const std::vector<Position>& positions) {
  const auto& level = positions.back().level;
  std::vector<std::size_t> suspects;
  for (std::size_t move = 0; move + 1 < positions.size(); ++move) {
    if (positions[move].level == level && positions[move + 1].level == level)
      suspects.push_back(move);
  }
  return suspects;
}

Deadlock deadlockAt(std::size_t move, const std::vector<Position>& positions, MoveSpan moves) {
  Mishap mishap = mishapIn(positions[move], moves[move]);
  return {move, {}, std::move(mishap.reason), mishap.where, positions.back().outer != nullptr};
}

}  // namespace

// What is lost stays lost, so the move at fault can be found by halving.
std::optional<Deadlock> IceAdvisor::firstDeadlock(MoveSpan moves, Budget& budget) const {
  const std::vector<Position> positions = positionsAlong(position_, moves);
  const Position& last = positions.back();
  const std::vector<std::size_t> suspects = suspectsAmong(positions);
  const auto isBeyondSolving = [&](const Position& position) {
    return solvePresentLevel(position, {.mostStates = kStatesForWarning}, budget).verdict ==
           Verdict::Impossible;
  };
  if (suspects.empty() || !isBeyondSolving(last)) return std::nullopt;

  // That a sublevel needs something from outside is for the player to find out.
  Position entered = last;
  entered.state = last.level->start();
  const bool lacksImport = last.outer && isBeyondSolving(entered);
  const auto culprit = std::ranges::partition_point(suspects, [&](std::size_t move) {
    const Position& after = positions[move + 1];
    return lacksImport ? !DeadlockTests(*last.level).isLost(after.state) : !isBeyondSolving(after);
  });
  if (culprit == suspects.end()) return std::nullopt;
  return deadlockAt(*culprit, positions, moves);
}

// The quick tests only count who is left, and who is stuck in the dust.
std::optional<Deadlock> IceAdvisor::firstPlainDeadlock(MoveSpan moves, Budget& /*budget*/) const {
  const std::vector<Position> positions = positionsAlong(position_, moves);
  const DeadlockTests tests(*positions.back().level);
  for (const std::size_t move : suspectsAmong(positions)) {
    const State& after = positions[move + 1].state;
    if (tests.isLost(after) && !positions.back().level->isWon(after))
      return deadlockAt(move, positions, moves);
  }
  return std::nullopt;
}

Answer IceAdvisor::solve(const SolveOptions& options, Budget& budget, Trace* trace) const {
  return solveWorld(position_, {.mostBytes = options.bytes}, budget, trace);
}

// A game may need an item that the critter has not brought, and then it does not win that visit.
Answer IceAdvisor::solveByRepeating(const GamesOf& gamesOf, Budget& budget) const {
  const auto repeat = [&](const Sublevel& sublevel, const Position& entered) {
    for (const std::string& game : gamesOf(IceSetup(sublevel.board))) {
      ParsedMoves parsed = readActions(entered, game);
      const Position end = positionsAlong(entered, parsed.moves).back();
      if (!parsed.error && !end.outer && end.level->isWon(end.state))
        return Answer::success(std::move(parsed.moves));
    }
    return Answer::gaveUp();
  };
  return solveBetweenVisits(position_, repeat, budget);
}

std::optional<Moves> IceAdvisor::rejoin(const Game& start, MoveSpan solution) const {
  const std::vector<Position> positions = positionsAlong(positionOf(start), solution);
  const auto here = std::find_if(positions.rbegin(), positions.rend(),
                                 [this](const Position& one) { return areAlike(one, position_); });
  if (here == positions.rend() || !positions.back().level->isWon(positions.back().state))
    return std::nullopt;
  return Moves(solution.end() - (here - positions.rbegin()), solution.end());
}

Answer IceAdvisor::optimise(MoveSpan solution, const OptimiseOptions& options,
                            Budget& budget) const {
  Answer shortest = solve({.bytes = options.bytes}, budget, nullptr);
  return shortest.found() ? shortest : Answer::success({solution.begin(), solution.end()});
}

}  // namespace nudge::ice
