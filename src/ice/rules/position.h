#pragma once

#include <memory>

#include "grid/grid.h"
#include "ice/rules/actions.h"
#include "ice/rules/level.h"

namespace nudge::ice {

// A level in some state, as planners and views see it.
struct Position {
  struct Outer;

  explicit Position(std::shared_ptr<const Level> start)
      : level(std::move(start)), grid(Tiling::Square, level->gridSize()), state(level->start()) {}

  Cell cellOf(Place place) const {
    return (*level)[place].onBoard ? grid.cellAt(pointOf(place)) : Cell::None;
  }
  Place placeAt(Cell cell) const { return placeOf(grid.pointOf(cell)); }

  std::optional<std::uint8_t> critterAt(Cell cell) const {
    const Critter* critter = cell == Cell::None ? nullptr : state.critterAt(placeAt(cell));
    if (critter == nullptr) return std::nullopt;
    return static_cast<std::uint8_t>(critter - state.critters().data());
  }

  // The critter that keys move: the last to slide, or else the first that can.
  std::optional<std::uint8_t> current() const {
    const auto canSlide = [this](std::uint8_t index) {
      return !state.critters()[index].gone && state.critters()[index].hue != Hue::Gray;
    };
    if (lastSlid && canSlide(*lastSlid)) return lastSlid;
    for (std::uint8_t index = 0; index < state.critterCount; ++index) {
      if (canSlide(index)) return index;
    }
    return std::nullopt;
  }

  std::shared_ptr<const Level> level;
  Grid grid;
  State state;
  std::optional<std::uint8_t> lastSlid;
  std::size_t moves = 0;               // Made in the whole world, imports included.
  std::uint32_t countedMoves = 0;      // The moves that go into the score.
  std::shared_ptr<const Outer> outer;  // Null in the outermost level.
};

// The level above a sublevel, as it was when that was entered.
struct Position::Outer {
  Position position;
  std::uint8_t sublevel;

  const Board::Entrance& entrance() const { return position.level->sublevels()[sublevel]; }
};

// The sublevel as the critter on its entrance finds it. The one thing that can be imported there is
// what that critter carries.
std::shared_ptr<const Level> levelBehind(const Level& level, std::size_t sublevel,
                                         const Critter& visitor);

// Makes a legal move, and follows it into a sublevel or out of one. Leaving or winning a sublevel
// returns to the level above, which is as it was left.
void play(Position& position, Move move, Events* events = nullptr);

}  // namespace nudge::ice
