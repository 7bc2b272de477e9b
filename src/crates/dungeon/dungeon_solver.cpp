#include "crates/dungeon/dungeon_solver.h"

#include <algorithm>

#include "crates/assist/legs.h"
#include "crates/dungeon/key_guide.h"
#include "crates/plan/keys.h"
#include "crates/plan/walk_planner.h"
#include "crates/solve/optimiser.h"
#include "crates/solve/solver.h"
#include "crates/solve/solver_trace.h"

namespace nudge::crates {
namespace {

Answer searchWith(KeyGuide& guide, const Position& position, Budget& budget) {
  HopSearch search(guide.site(), guide);
  while (search.advance(budget)) {
    if (!guide.isWon(search.yard())) continue;
    const std::vector<Leg> legs = legsOf(guide.site().maze(), search.shoves());
    const auto moves = movesAlong(position, legs, Cell::None, Preference::FewestMoves, nullptr);
    if (moves && wins(position, *moves)) return Answer::success(*moves);
    if (!legs.empty()) return Answer::gaveUp();
  }
  // The search leaves other pushers where they are, and takes a solved start for the end.
  const bool proved =
      search.triedEverything() && position.idlePushers().empty() && !guide.isWon(guide.start());
  return proved ? Answer::impossible("There is no solution from here") : Answer::gaveUp();
}

Answer throughTheDoors(const Position& position, Budget& budget) {
  const std::unique_ptr<KeyGuide> guide = KeyGuide::of(position);
  if (!guide) return Answer::gaveUp();
  guide->keepToOneChamber(true);
  Budget half = budget.share(2);
  if (Answer answer = searchWith(*guide, position, half); answer.found()) return answer;
  guide->keepToOneChamber(false);
  return searchWith(*guide, position, budget);
}

// The same stretch of play as a level of its own: its goals are where the crates end up, and what
// is locked is wall.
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

// `stage` ends with the step onto a key, or with the win.
Moves shorterStage(const Position& start, MoveSpan stage, Preference preference, Budget& budget) {
  Position end = start;
  for (const Move move : stage) end.apply(Step(move));
  const auto lastPush =
      std::find_if(stage.rbegin(), stage.rend(), [](Move move) { return Step(move).movesCrate(); });
  Moves moves(stage.begin(), lastPush.base());
  if (!moves.empty()) moves = optimise(stageOf(start, end), moves, preference, budget);

  Position shorter = start;
  for (const Move move : moves) shorter.apply(Step(move));
  Budget unlimited;
  const Answer walk =
      end.solved() ? Answer::success({}) : planWalk(shorter, end.pusher(), unlimited);
  for (const Move move : walk.moves) shorter.apply(Step(moves.emplace_back(move)));
  const bool isBetter = walk.found() && (end.solved() || shorter.toBoard() == end.toBoard()) &&
                        rankOf(shorter.score(), preference) < rankOf(end.score(), preference);
  return isBetter ? moves : Moves(stage.begin(), stage.end());
}

}  // namespace

Answer solveDungeon(const Position& position, const SolveOptions& options, Budget& budget,
                    Trace* trace) {
  if (position.solved()) return {.verdict = Verdict::Found, .optimal = true};
  Position onward = position;
  const Moves opening = collectKeys(onward);
  Answer answer = onward.hasKeysLeft() ? throughTheDoors(onward, budget)
                                       : solve(onward, options, budget, nullptr);
  if (!answer.found()) return answer;
  answer.moves.insert(answer.moves.begin(), opening.begin(), opening.end());
  if (trace != nullptr) recordSolution(position, answer.moves, *trace);
  return answer;
}

Moves optimiseDungeon(const Position& position, MoveSpan solution, Preference preference,
                      Budget& budget) {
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
    const Moves stage = shorterStage(start, solution.first(length), preference, share);
    moves.insert(moves.end(), stage.begin(), stage.end());
    solution = solution.subspan(length);
    start = end;
  }
  return moves;
}

}  // namespace nudge::crates
