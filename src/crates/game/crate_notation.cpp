#include "crates/game/crate_notation.h"

#include <algorithm>

#include "crates/notation/move_text.h"
#include "crates/plan/outline.h"
#include "crates/plan/walk_planner.h"
#include "search/budget.h"

namespace nudge::crates {

PositionText CrateNotation::describePosition() const { return {position_.toBoard().rows()}; }

ParsedMoves CrateNotation::read(std::string_view text) const { return readMoves(position_, text); }

// A reverse win, run backward from where the pushers began as far as the first pull, is a solution.
std::string CrateNotation::writeAs(Form form, MoveSpan moves) const {
  const Level& level = position_.level();
  if (form != Form::Solution || !level.reversed()) return writeMoves(position_, moves);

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

std::vector<PlanNode> CrateNotation::outline(MoveSpan moves) const {
  return outlineOf(position_, moves);
}

std::vector<std::size_t> CrateNotation::cutIntoPlans(MoveSpan moves) const {
  return crateRunLengths(position_, moves);
}

}  // namespace nudge::crates
