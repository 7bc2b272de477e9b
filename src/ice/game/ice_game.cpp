#include "ice/game/ice_game.h"

#include <bit>

#include "ice/plan/known_slides.h"
#include "ice/plan/move_events.h"
#include "ice/rules/position.h"

namespace nudge::ice {
namespace {

std::size_t depthOf(const Position& position) {
  return position.outer ? 1 + depthOf(position.outer->position) : 0;
}

Visit visitBelow(const Position::Outer& outer, std::size_t movesInWorld) {
  const Board::Entrance& entrance = outer.entrance();
  return {titleOf(entrance), entrance.leadsTo->notes,
          std::make_shared<IceSetup>(entrance.leadsTo->board), movesInWorld - outer.position.moves};
}

}  // namespace

std::unique_ptr<Game> IceGame::clone() const {
  auto copy = std::make_unique<IceGame>(position_);
  copy->past_ = past_;
  return copy;
}

void IceGame::apply(Move move) {
  past_.push_back(position_);
  play(position_, move);
}

void IceGame::revert(Move /*move*/) {
  position_ = std::move(past_.back());
  past_.pop_back();
}

// A sublevel counts its own moves, as its par is for those.
std::vector<Count> IceGame::counts() const {
  const std::uint32_t before = position_.outer ? position_.outer->position.countedMoves : 0;
  std::vector<Count> counts{{kMetricNames[0], position_.countedMoves - before}};
  if (const std::size_t igloos = position_.level->sublevels().size(); igloos > 0) {
    const auto won = static_cast<std::size_t>(std::popcount(position_.state.offers.wonSublevels));
    counts.push_back({{"igloo left", "igloos left"}, static_cast<std::uint32_t>(igloos - won)});
  }
  return counts;
}

std::vector<Entrance> IceGame::entrancesLeft() const {
  const Level& level = *position_.level;
  std::vector<Entrance> left;
  if (!level.isOnlyAHub()) return left;
  for (std::size_t index = 0; index < level.sublevels().size(); ++index) {
    const Board::Entrance& entrance = level.sublevels()[index];
    if (!position_.state.hasWon(index))
      left.push_back(
          {grid().cellAt(entrance.at), std::make_shared<IceSetup>(entrance.leadsTo->board)});
  }
  return left;
}

std::optional<Visit> IceGame::visit() const {
  return position_.outer ? std::optional(visitBelow(*position_.outer, position_.moves))
                         : std::nullopt;
}

std::vector<Visit> IceGame::visitsWonBy(Move next) const {
  if (!position_.outer || Action::of(next).kind == Action::Kind::Leave) return {};
  Position after = position_;
  play(after, next);
  std::vector<Visit> won;
  for (const Position* inside = &position_; depthOf(*inside) > depthOf(after);
       inside = &inside->outer->position)
    won.push_back(visitBelow(*inside->outer, after.moves));
  return won;
}

std::shared_ptr<const Setup> IceGame::toSetup() const {
  return std::make_shared<IceSetup>(position_.level->toBoard(position_.state));
}

float IceGame::durationOf(Move move) const {
  Position position = position_;
  float total = 0;
  for (const Event& event : eventsOf(position, move)) total += ice::durationOf(event);
  return std::max(total, 1.0F);
}

// The critter that acted first comes first, even if it has not moved.
std::vector<Relocation> IceGame::relocations(MoveSpan justPlayed) const {
  if (justPlayed.empty()) return {};
  const std::span<const Position> past = std::span(past_).last(justPlayed.size());
  const Position& start = past.front();
  Position afterFirst = start;
  const Events events = eventsOf(afterFirst, justPlayed.front());
  // Only as far as the moves stay on one level.
  State end = start.state;
  for (std::size_t index = 0; index < justPlayed.size() && past[index].level == start.level;
       ++index)
    attempt(*start.level, end, Action::of(justPlayed[index]));
  const Action first = Action::of(justPlayed.front());
  const std::size_t actor = first.kind == Action::Kind::Slide ? first.index
                            : events.empty()                  ? 0
                                                              : events.front().critter.value_or(0);
  std::vector<Relocation> moved;
  for (std::size_t index = 0; index < end.critterCount; ++index) {
    const Cell from = start.cellOf(start.state.critters()[index].at);
    const Cell to = start.cellOf(end.critters()[index].at);
    if (index == actor || from != to)
      moved.insert(index == actor ? moved.begin() : moved.end(),
                   {Role::Cargo, from, to == Cell::None ? from : to});
  }
  return moved;
}

std::vector<MadeMove> IceGame::knownMovesIn(MoveSpan justPlayed, std::size_t firstNew) const {
  const std::span<const Position> past = std::span(past_).last(justPlayed.size());
  std::vector<MadeMove> made;
  for (std::size_t index = firstNew; index < justPlayed.size(); ++index) {
    const Action action = Action::of(justPlayed[index]);
    if (action.kind != Action::Kind::Slide) continue;
    State after = past[index].state;
    attempt(*past[index].level, after, action);
    made.push_back({knownMoveOf(past[index], past[index].state, action, after), index});
  }
  return made;
}

}  // namespace nudge::ice
