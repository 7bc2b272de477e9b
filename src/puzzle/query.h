#pragma once

#include <variant>
#include <vector>

#include "grid/cell.h"
#include "grid/direction.h"
#include "grid/point.h"

namespace nudge {

// A drag: the cell that it began on, and every cell that it has crossed, on the board or off it.
struct Stroke {
  Cell from = Cell::None;
  Cell to = Cell::None;  // None off the board.
  std::vector<Point> path;
};

// What one action of the player's came to: the cells that cargo has left, and those that it has
// filled. Pieces that only stepped aside and back are in neither.
struct Haul {
  std::vector<Cell> emptied;
  std::vector<Cell> filled;
};

// Whether a single step may move cargo along.
enum class Grip : bool { Holding, Free };

// What a Planner can be asked to plan, once the selection and the assistance allowed have given an
// Intent its meaning. Every puzzle answers Step, GoTo and Send, and as many others as suit it.
namespace query {

struct Step {
  Direction direction;
  Grip grip = Grip::Holding;
  Cell chosen = Cell::None;  // The selected piece, if there is one.
};
// What a tap means without any planning.
struct StepOnto {
  Cell cell;
};
// One push of the piece, if the pusher stands beside it and there is room.
struct PushOnce {
  Cell piece;
};
// A tap with nothing selected.
struct GoTo {
  Cell target;
};
struct Send {
  Cell piece;
  Cell target;
};
struct Drag {
  Stroke stroke;
};
// With any tool but the first. A tap is a stroke of one cell.
struct UseTool {
  std::size_t tool;
  Stroke stroke;
};
// Wins the level, if what is left has become mere repetition.
struct Finish {
  std::vector<Haul> lastHauls;  // Up to kHaulsBeforeFinish, the latest first.
  bool mayComeEarly = false;    // As soon as only legwork is left, which gives that fact away.
};
inline constexpr std::size_t kHaulsBeforeFinish = 2;

// With as many targets as pieces.
struct SendGroup {
  std::vector<Cell> pieces;
  std::vector<Cell> targets;
};
// To an area that has room for them, which is named by any of its cells.
struct SendToArea {
  std::vector<Cell> pieces;
  Cell area;
};
// Sends one more piece to the area that the last haul went to.
struct Again {
  Haul last;
};

}  // namespace query

using Query = std::variant<query::Step, query::StepOnto, query::PushOnce, query::GoTo, query::Send,
                           query::Drag, query::UseTool, query::Finish, query::SendGroup,
                           query::SendToArea, query::Again>;

}  // namespace nudge
