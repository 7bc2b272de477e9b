#pragma once

#include <variant>

#include "grid/cell.h"
#include "grid/direction.h"
#include "play/planner.h"

namespace nudge {

// What the player means, whichever device said it.
namespace intent {

struct Tap {
  Cell cell;
};
struct Grab {
  Cell piece;
};
struct Drop {
  Cell piece;
  Cell target;  // Cell::None if it was let go off the board.
};
struct Step {
  Direction direction;
  Grip grip = Grip::Holding;
};
struct Seek {
  std::size_t cursor;
};
enum class Command : std::uint8_t { Undo, Redo, StepBack, StepForward, Restart, Deselect };

}  // namespace intent

using Intent = std::variant<intent::Tap, intent::Grab, intent::Drop, intent::Step, intent::Seek,
                            intent::Command>;

}  // namespace nudge
