#pragma once

#include <variant>

#include "grid/cell.h"
#include "grid/direction.h"
#include "puzzle/planner.h"

namespace nudge {

// What the player means, whichever device said it.
namespace intent {

struct Tap {
  Cell cell;
  bool pushes = false;  // A piece beside the pusher is pushed rather than selected.
};
// A tap that adds to a group.
struct Mark {
  Cell cell;
};
// A long press: it marks a piece, and asks which could come to any other cell.
struct Hold {
  Cell cell;
};
struct Lasso {
  std::vector<Cell> cells;
};
struct Grab {
  Cell piece;
};
struct Drop {
  Stroke stroke;
};
// One of the planner's offers.
struct Accept {
  Move offer;
};
struct Step {
  Direction direction;
  Grip grip = Grip::Holding;
};
struct Seek {
  std::size_t cursor;
};
enum class Command : std::uint8_t {
  Undo,
  Redo,
  StepBack,
  StepForward,
  Restart,
  Deselect,
  Again,
  Finish
};

}  // namespace intent

using Intent =
    std::variant<intent::Tap, intent::Mark, intent::Hold, intent::Lasso, intent::Grab, intent::Drop,
                 intent::Accept, intent::Step, intent::Seek, intent::Command>;

}  // namespace nudge
