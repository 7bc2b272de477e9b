#include "crates/dungeon/dungeon_solver.h"

#include <algorithm>

#include "crates/assist/runs.h"
#include "crates/dungeon/dungeon_heuristic.h"
#include "crates/optimise/optimiser.h"
#include "crates/plan/keys.h"
#include "crates/plan/walk_planner.h"
#include "crates/rules/move_metrics.h"
#include "crates/solve/multi_pusher_search.h"
#include "crates/solve/solver.h"
#include "crates/solve/solver_trace.h"

namespace nudge::crates {
namespace {

Answer searchWith(const Subproblem& subproblem, DungeonHeuristic& heuristic,
                  const Position& position, Budget& budget) {
  MacroSearch search(subproblem, heuristic);
  while (search.advance(budget)) {
    if (!subproblem.allPlaced(search.state())) continue;
    const auto moves = movesAlong(position, search.runs(), Cell::None, Preference::FewestMoves);
    return moves && wins(position, *moves) ? Answer::success(*moves) : Answer::gaveUp();
  }
  return search.triedEverything() ? Answer::impossible({}) : Answer::gaveUp();
}

// Other pushers stay where they are, so with those it can miss a solution.
Answer byTheActivePusher(const Position& position, Budget& budget) {
  MazeSpec spec = MazeSpec::of(position);
  spec.pushers.resize(1);
  spec.blocked = position.idlePushers();
  const bool goalsAreFloor =
      std::ranges::none_of(spec.blocked, [&](Cell cell) { return position.level().isGoal(cell); });
  const std::unique_ptr<Subproblem> subproblem =
      goalsAreFloor ? Subproblem::of(position, spec, {}, budget.meter()) : nullptr;
  if (!subproblem) return Answer::gaveUp();
  DungeonHeuristic heuristic(*subproblem);
  heuristic.keepToOneChamber(true);
  Budget half = budget.share(2);
  if (Answer answer = searchWith(*subproblem, heuristic, position, half); answer.found())
    return answer;
  heuristic.keepToOneChamber(false);
  return searchWith(*subproblem, heuristic, position, budget);
}

Answer throughTheDoors(const Position& position, const SolveOptions& options, Budget& budget) {
  const bool isAlone = position.idlePushers().empty();
  Budget share = budget.share(isAlone ? 1 : 2);
  Answer answer = byTheActivePusher(position, share);
  // The search over single steps is slower, but knows about several pushers, and about a level
  // that starts with every crate on a goal.
  const bool isSettled = answer.found() || (isAlone && answer.verdict == Verdict::Impossible);
  if (!isSettled && !budget.exhausted()) {
    const std::optional<Maze> maze = Maze::of(position);
    answer = maze ? solveStepByStep(position, *maze, options, budget) : Answer::gaveUp();
  }
  if (answer.verdict == Verdict::Impossible) answer.reason.why = Why::NoSolution;
  return answer;
}

// A stretch of play as a level of its own: its goals are where the crates end up, and what is
// locked is wall.
Position stageOf(const Position& start, const Position& end) {
  Board board = start.toBoard();
  const Board last = end.toBoard();
  for (const Point p : board.points()) {
    if (board[p].lock != Lock::None) board[p] = kWall;
    if (board[p].isWall()) continue;
    board[p].ground = last[p].hasCrate() ? Ground::Goal : Ground::Floor;
    board[p].goalTag = last[p].crateTag;
  }
  return Position(std::make_shared<const Level>(board, PlayMode::Forward));
}

// A way that is only straighter is not worth a change.
bool isBetterBy(Metric metric, const Metrics& found, const Metrics& given) {
  return found.beats(given, metric) &&
         (found.score() != given.score() || found[metric] != given[metric]);
}

// `stage` ends with the step onto a key, or with the win.
Moves shorterStage(const Position& start, MoveSpan stage, Metric metric, Budget& budget,
                   std::size_t mostPositions) {
  const Position end = after(start, stage);
  const auto lastPush =
      std::find_if(stage.rbegin(), stage.rend(), [](Move move) { return Step(move).movesCrate(); });
  Moves moves(stage.begin(), lastPush.base());
  if (!moves.empty())
    moves = optimise(stageOf(start, end), moves, metric, budget, mostPositions).moves;

  Position shorter = after(start, moves);
  Budget unlimited;
  const Answer walk =
      end.solved() ? Answer::success({}) : planWalk(shorter, end.pusher(), unlimited);
  for (const Move move : walk.moves) shorter.apply(Step(moves.emplace_back(move)));
  const bool isBetter = walk.found() && (end.solved() || shorter.toBoard() == end.toBoard()) &&
                        isBetterBy(metric, metricsOf(start, moves), metricsOf(start, stage));
  return isBetter ? moves : Moves(stage.begin(), stage.end());
}

}  // namespace

Answer solveDungeon(const Position& position, const SolveOptions& options, Budget& budget,
                    Trace* trace) {
  if (position.solved()) return {.verdict = Verdict::Found, .optimal = true};
  Position onward = position;
  const Moves opening = collectKeys(onward);
  Answer answer = onward.hasKeysLeft() ? throughTheDoors(onward, options, budget)
                                       : solve(onward, options, budget, nullptr);
  if (!answer.found()) return answer;
  answer.moves.insert(answer.moves.begin(), opening.begin(), opening.end());
  if (trace != nullptr) recordSolution(position, answer.moves, *trace);
  return answer;
}

Moves optimiseDungeon(const Position& position, MoveSpan solution, Metric metric, Budget& budget,
                      std::size_t mostPositions) {
  if (!position.idlePushers().empty()) return {solution.begin(), solution.end()};
  Moves moves;
  Position start = position;
  std::size_t stagesLeft = position.level().keyholes().size() + 1;
  while (!solution.empty() && !start.solved()) {
    Position end = start;
    std::size_t length = 0;
    for (bool goesOn = true; goesOn && length < solution.size() && !end.solved(); ++length) {
      const Step step(solution[length]);
      goesOn = !end.hasKey(effectOf(end.grid(), end.pusher(), step).pusherTo);
      end.apply(step);
    }
    Budget share = budget.share(stagesLeft--);
    const Moves stage = shorterStage(start, solution.first(length), metric, share, mostPositions);
    moves.insert(moves.end(), stage.begin(), stage.end());
    solution = solution.subspan(length);
    start = end;
  }
  return moves;
}

}  // namespace nudge::crates
