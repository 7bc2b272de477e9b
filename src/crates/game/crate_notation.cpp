#include "crates/game/crate_notation.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "crates/notation/move_text.h"
#include "crates/plan/outline.h"
#include "crates/plan/walk_planner.h"
#include "search/budget.h"

namespace nudge::crates {

PositionText CrateNotation::describePosition() const { return {position_.toBoard().rows()}; }

// Moves that were found by a program which knows no tags end like this.
std::optional<std::string> CrateNotation::outcome() const {
  const Level& level = position_.level();
  if (!level.tagged()) return std::nullopt;
  const std::vector<Cell> crates = position_.cratesInPlay();
  const auto astray =
      std::ranges::count_if(crates, [&](Cell cell) { return !position_.isHome(cell); });
  if (astray == 0 || !std::ranges::all_of(crates, [&](Cell cell) { return level.isGoal(cell); }))
    return std::nullopt;
  return fmt::format(
      "Every crate is on a goal, but the tags (boxorder, goalorder) do not match for {}",
      counted(astray, "crate"));
}

ParsedMoves CrateNotation::read(std::string_view text) const { return readMoves(position_, text); }

// A reverse win, run backward from where the pushers began as far as the first pull, is a solution.
std::string CrateNotation::writeAs(Form form, MoveSpan moves) const {
  const Level& level = position_.level();
  if (form != Form::Solution || !level.reversed()) return writeMoves(position_, moves);

  const Position end = after(position_, moves);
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

std::string CrateNotation::writeMarked(MoveSpan moves, std::size_t played) const {
  const std::string before = writeMoves(position_, moves.first(played));
  return fmt::format("{}*{}", before, writeMoves(position_, moves).substr(before.size()));
}

std::vector<PlanNode> CrateNotation::outline(MoveSpan moves) const {
  return outlineOf(position_, moves);
}

std::vector<std::size_t> CrateNotation::cutIntoPlans(MoveSpan moves) const {
  return crateRunLengths(position_, moves);
}

}  // namespace nudge::crates
