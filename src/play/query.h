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

// Whether a single step may move cargo along.
enum class Grip : bool { Holding, Free };

// What a Planner can be asked to plan, once the selection and the help allowed have given an Intent
// its meaning. Every puzzle answers Step, GoTo and Send, and as many of the rest as suit it.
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
// Wins the level, if only legwork is left.
struct Finish {};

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
// Whichever piece gets there most easily.
struct SendNextToArea {
  Cell area;
};

}  // namespace query

using Query = std::variant<query::Step, query::StepOnto, query::PushOnce, query::GoTo, query::Send,
                           query::Drag, query::UseTool, query::Finish, query::SendGroup,
                           query::SendToArea, query::SendNextToArea>;

}  // namespace nudge
