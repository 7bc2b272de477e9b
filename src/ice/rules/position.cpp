#include "ice/rules/position.h"

#include <algorithm>

namespace nudge::ice {
namespace {

void enter(Position& position, std::uint8_t sublevel) {
  const Place entrance = placeOf(position.level->sublevels()[sublevel].at);
  auto inside = levelBehind(*position.level, sublevel, *position.state.critterAt(entrance));
  position.outer = std::make_shared<const Position::Outer>(Position::Outer{position, sublevel});
  position.level = std::move(inside);
  position.state = position.level->start();
  position.lastSlid.reset();
}

void returnToOuter(Position& position, bool hasWon) {
  Position above = position.outer->position;
  above.moves = position.moves;
  above.countedMoves = position.countedMoves;
  if (hasWon) above.state.offers.wonSublevels |= 1U << position.outer->sublevel;
  position = std::move(above);
}

}  // namespace

std::shared_ptr<const Level> levelBehind(const Level& level, std::size_t sublevel,
                                         const Critter& visitor) {
  const Board::Entrance& entrance = level.sublevels()[sublevel];
  Board board = entrance.leadsTo->board;
  board.imports.clear();
  if (visitor.held != Item::None &&
      std::ranges::count(board.critters, visitor.hue, &Board::Critter::hue) > 0)
    board.imports.push_back({visitor.hue, visitor.held});
  return std::make_shared<const Level>(std::move(board), level, entrance.name);
}

void play(Position& position, Move move, Events* events) {
  const Action action = Action::of(move);
  attempt(*position.level, position.state, action, events);
  ++position.moves;
  if (action.counts()) ++position.countedMoves;
  if (action.kind == Action::Kind::Slide) position.lastSlid = action.index;
  if (action.kind == Action::Kind::Enter) enter(position, action.index);
  const auto isOver = [&] { return position.outer && position.level->isWon(position.state); };
  if (action.kind != Action::Kind::Leave && !isOver()) return;

  if (events != nullptr && action.kind != Action::Kind::Enter)
    events->push_back({.what = EventKind::Return, .before = position.state});
  if (action.kind == Action::Kind::Leave) returnToOuter(position, false);
  while (isOver()) returnToOuter(position, true);
}

}  // namespace nudge::ice
