#include "rails/game/rail_game.h"

#include "rails/notation/move_text.h"
#include "rails/notation/picture.h"
#include "rails/rules/layout_change.h"
#include "rails/rules/simulation.h"

namespace nudge::rails {

void RailGame::apply(Move move) {
  LayoutChange::of(move).applyTo(position_.layout);
  result_ = Result::Unknown;
}

void RailGame::revert(Move move) { apply(LayoutChange::of(move).undone().move()); }

// What the player has laid becomes part of the level.
Board RailGame::toBoard() const {
  Board board = level().board();
  for (const Cell cell : level().cells()) {
    Tile& tile = board[grid().pointOf(cell)];
    if (position_.isLaid(cell)) tile = Tile::rail(position_.layout.pieces[cell]);
    if (position_.layout.hasSemaphore(cell)) tile.device = Device::Semaphore;
  }
  board.pieces = position_.piecesLeft();
  board.semaphores -= level().semaphoresIn(position_.layout);
  return board;
}

std::vector<std::string> RailGame::rows() const { return pictureOf(toBoard()); }

std::shared_ptr<const Setup> RailGame::toSetup() const {
  return std::make_shared<RailSetup>(toBoard());
}

std::vector<Count> RailGame::counts() const {
  std::vector<Count> counts{{"piece left", "pieces left", position_.piecesLeft()}};
  if (const std::uint32_t semaphores = level().board().semaphores; semaphores > 0)
    counts.push_back(
        {"semaphore", "semaphores", semaphores - level().semaphoresIn(position_.layout)});
  return counts;
}

bool RailGame::solved() const {
  if (result_ == Result::Unknown)
    result_ = wins(level(), position_.layout) ? Result::Wins : Result::Fails;
  return result_ == Result::Wins;
}

std::optional<std::string> RailGame::outcome() const {
  return describe(level(), simulate(level(), position_.layout));
}

ParsedMoves RailGame::read(std::string_view text) const {
  return readMoves(level(), position_.layout, text);
}

std::string RailGame::write(MoveSpan moves) const {
  return writeLayout(level(), layoutAfter(position_.layout, moves));
}

std::string RailGame::writeExactly(MoveSpan moves) const { return writeChanges(level(), moves); }

std::vector<PlanNode> RailGame::outline(MoveSpan moves) const {
  std::vector<PlanNode> stages;
  Layout layout = position_.layout;
  for (const Move move : moves) {
    const std::string place = "at " + toString(grid().pointOf(LayoutChange::of(move).cell));
    stages.push_back({describeChange(layout, move, place), stages.size(), stages.size() + 1});
    LayoutChange::of(move).applyTo(layout);
  }
  return stages;
}

std::string RailGame::captionOf(MoveSpan moves) const {
  return describeChange(position_.layout, moves.front(), "here");
}

std::vector<Relocation> RailGame::relocations(MoveSpan justPlayed) const {
  std::vector<Relocation> changed;
  for (const Move move : justPlayed)
    changed.push_back({Role::Cargo, LayoutChange::of(move).cell, LayoutChange::of(move).cell});
  return changed;
}

}  // namespace nudge::rails
