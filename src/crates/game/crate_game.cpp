#include "crates/game/crate_game.h"

#include <algorithm>

#include "crates/assist/known_runs.h"
#include "crates/notation/move_text.h"
#include "crates/plan/outline.h"
#include "crates/plan/walk_planner.h"
#include "search/budget.h"

namespace nudge::crates {

std::shared_ptr<const Setup> CrateGame::toSetup() const {
  return std::make_shared<CrateSetup>(position_.toBoard());
}

std::vector<Count> CrateGame::counts() const {
  std::vector<Count> shown = Game::counts();
  if (position_.level().reversed()) shown.back() = {"pull", "pulls", score().pushes};
  return shown;
}

ParsedMoves CrateGame::read(std::string_view text) const { return readMoves(position_, text); }

std::string CrateGame::write(MoveSpan moves) const { return writeMoves(position_, moves); }

// A reverse win, run backward from where the pushers began as far as the first pull, is a solution.
std::string CrateGame::writeSolution(MoveSpan moves) const {
  const Level& level = position_.level();
  if (!level.reversed()) return write(moves);

  Position end = position_;
  for (const Move move : moves) end.apply(Step(move));
  Moves game(std::ranges::find_if(moves, [](Move move) { return Step(move).movesCrate(); }),
             moves.end());
  const Cell firstPusher = level.pushers().front();
  Budget unlimited;
  const Moves wayHome = end.hasIdlePusher(firstPusher)
                            ? Moves{Step(Step::Kind::Switch, end.pusher(), firstPusher).move()}
                            : planWalk(end, firstPusher, unlimited).moves;
  game.insert(game.end(), wayHome.begin(), wayHome.end());
  std::ranges::reverse(game);
  for (Move& move : game) move = Step(move).inverse().move();
  return writeSteps(level.grid(), firstPusher, game);
}

std::vector<PlanNode> CrateGame::outline(MoveSpan moves) const {
  return outlineOf(position_, moves);
}

std::vector<std::size_t> CrateGame::cutIntoPlans(MoveSpan moves) const {
  return crateRunLengths(position_, moves);
}

std::vector<Relocation> CrateGame::relocations(MoveSpan justPlayed) const {
  return relocationsOf(position_, justPlayed);
}

std::vector<MadeMove> CrateGame::knownMovesIn(MoveSpan justPlayed, std::size_t firstNew) const {
  return runsMadeIn(position_, justPlayed, firstNew);
}

const Position& positionOf(const Game& game) {
  return dynamic_cast<const CrateGame&>(game).position();
}

}  // namespace nudge::crates
