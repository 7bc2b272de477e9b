#include "ice/game/ice_game.h"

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

std::shared_ptr<const Setup> IceGame::toSetup() const {
  return std::make_shared<IceSetup>(position_.level->toBoard(position_.state));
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
