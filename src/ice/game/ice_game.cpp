#include "ice/game/ice_game.h"

#include "ice/notation/board_text.h"
#include "ice/notation/move_text.h"
#include "ice/plan/known_slides.h"
#include "ice/plan/move_events.h"

namespace nudge::ice {

std::unique_ptr<Game> IceGame::clone() const {
  auto copy = std::make_unique<IceGame>(position_);
  copy->past_ = past_;
  copy->actions_ = actions_;
  return copy;
}

void IceGame::apply(Move move) {
  const Action action = Action::of(move);
  past_.push_back({position_.state, position_.lastSlid});
  attempt(*position_.level, position_.state, action);
  if (action.kind == Action::Kind::Slide) position_.lastSlid = action.index;
  actions_ += action.kind != Action::Kind::Import;
}

void IceGame::revert(Move move) {
  position_.state = past_.back().state;
  position_.lastSlid = past_.back().lastSlid;
  past_.pop_back();
  actions_ -= Action::of(move).kind != Action::Kind::Import;
}

// The tiles, with each penguin as the letter of its colour and each seal as 's'.
std::vector<std::string> IceGame::rows() const {
  const Board board = position_.level->toBoard(position_.state);
  std::vector<std::string> rows = tileRows(board);
  for (const Board::Critter& critter : board.critters) {
    rows[critter.at.y][critter.at.x] =
        critter.species == Species::Seal ? 's' : "rygbw"[static_cast<std::size_t>(critter.hue)];
  }
  return rows;
}

std::shared_ptr<const Setup> IceGame::toSetup() const {
  return std::make_shared<IceSetup>(position_.level->toBoard(position_.state));
}

ParsedMoves IceGame::read(std::string_view text) const {
  return readActions(*position_.level, position_.state, position_.lastSlid, text);
}

std::string IceGame::write(MoveSpan moves) const {
  return writeActions(*position_.level, position_.state, moves);
}

std::vector<PlanNode> IceGame::outline(MoveSpan moves) const {
  std::vector<PlanNode> stages;
  State state = position_.state;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    PlanNode stage{describeAction(*position_.level, state, Action::of(moves[index])), index,
                   index + 1};
    for (const Event& event : eventsOf(*position_.level, state, moves[index])) {
      const std::string_view words = wordsFor(event);
      if (!words.empty()) stage.parts.push_back({std::string(words), index, index + 1});
    }
    stages.push_back(std::move(stage));
  }
  return stages;
}

std::string IceGame::captionOf(MoveSpan moves) const {
  return describeAction(*position_.level, position_.state, Action::of(moves.front()));
}

float IceGame::durationOf(Move move) const {
  State state = position_.state;
  float total = 0;
  for (const Event& event : eventsOf(*position_.level, state, move))
    total += ice::durationOf(event);
  return std::max(total, 1.0F);
}

// The critter that acted first comes first, even if it has not moved.
std::vector<Relocation> IceGame::relocations(MoveSpan justPlayed) const {
  if (justPlayed.empty()) return {};
  State before = past_[past_.size() - justPlayed.size()].state;
  const State start = before;
  const Events events = eventsOf(*position_.level, before, justPlayed.front());
  const Action first = Action::of(justPlayed.front());
  const std::size_t actor = first.kind == Action::Kind::Slide ? first.index
                            : events.empty()                  ? 0
                                                              : events.front().critter.value_or(0);
  std::vector<Relocation> moved;
  for (std::size_t index = 0; index < start.critterCount; ++index) {
    const Cell from = position_.cellOf(start.critters()[index].at);
    const Cell to = position_.cellOf(position_.state.critters()[index].at);
    if (index == actor || from != to)
      moved.insert(index == actor ? moved.begin() : moved.end(),
                   {Role::Cargo, from, to == Cell::None ? from : to});
  }
  return moved;
}

std::vector<MadeMove> IceGame::knownMovesIn(MoveSpan justPlayed, std::size_t firstNew) const {
  const std::span<const Past> past = std::span(past_).last(justPlayed.size());
  std::vector<MadeMove> made;
  for (std::size_t index = firstNew; index < justPlayed.size(); ++index) {
    const Action action = Action::of(justPlayed[index]);
    const State& after = index + 1 < past.size() ? past[index + 1].state : position_.state;
    if (action.kind == Action::Kind::Slide)
      made.push_back({knownMoveOf(position_, past[index].state, action, after), index});
  }
  return made;
}

}  // namespace nudge::ice
