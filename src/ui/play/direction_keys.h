#pragma once

#include <optional>

#include "grid/tiling.h"
#include "play/intent.h"
#include "ui/shell/commands.h"
#include "ui/widgets/gui.h"

// Single steps, by key and by the arrow pad.
namespace nudge::ui {

// One for each direction of the tiling, and a second form with Ctrl that lets go of any cargo.
Commands stepCommands(Tiling tiling, const std::function<void(intent::Step)>& take);

// The side of the square that the pad needs, at scale 1.
inline constexpr float kArrowPadSize = 168;

// Returns a direction when it is pressed, and again and again while it is held.
std::optional<Direction> arrowPad(Gui& gui, Rect rect, Tiling tiling);

}  // namespace nudge::ui
