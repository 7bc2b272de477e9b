#include "ice/game/ice_notation.h"

#include "ice/notation/board_text.h"
#include "ice/notation/move_text.h"
#include "ice/plan/move_events.h"

namespace nudge::ice {
namespace {

// A hint to leave a sublevel would be a riddle without it.
std::string reasonFor(const Position& position, Action action) {
  if (action.kind != Action::Kind::Leave) return "";
  const std::vector<Board::Import>& meant = position.outer->entrance().leadsTo->board.imports;
  return !meant.empty() && position.level->board().imports.empty()
             ? ", and come back with a " + std::string(nameOf(meant.front().item))
             : "";
}

}  // namespace

// The tiles, with each penguin as the letter of its colour and each seal as 's'.
PositionText IceNotation::describePosition() const {
  const Board board = position_.level->toBoard(position_.state);
  std::vector<std::string> rows = tileRows(board);
  for (const Board::Critter& critter : board.critters) {
    rows[critter.at.y][critter.at.x] =
        critter.species == Species::Seal ? 's' : "rygbw"[static_cast<std::size_t>(critter.hue)];
  }
  return {rows};
}

ParsedMoves IceNotation::read(std::string_view text) const { return readActions(position_, text); }

std::string IceNotation::writeAs(Form /*form*/, MoveSpan moves) const {
  return writeActions(position_, moves);
}

std::vector<PlanNode> IceNotation::outline(MoveSpan moves) const {
  std::vector<PlanNode> nodes;
  Position position = position_;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Action action = Action::of(moves[index]);
    PlanNode node{describeAction(*position.level, position.state, action), index, index + 1};
    node.caption = node.label + reasonFor(position, action);
    if (action.kind == Action::Kind::Slide) node.way = action.direction;
    for (const Event& event : eventsOf(position, moves[index])) {
      const std::string_view words = wordsFor(event);
      if (!words.empty()) node.parts.push_back({std::string(words), index, index + 1});
    }
    nodes.push_back(std::move(node));
  }
  return nodes;
}

}  // namespace nudge::ice
