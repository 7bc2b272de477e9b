#pragma once

#include <optional>

#include "play/session/intent.h"
#include "ui/board/projection.h"
#include "ui/shell/commands.h"
#include "ui/widgets/gui.h"

// Single steps, by key, by swipe and by the arrow pad. All go by the way that the board is seen.
namespace nudge::ui {

// A command for each direction of the tiling, and a second form with Ctrl that lets go of cargo.
Commands stepCommands(const Projection& view, const std::function<void(intent::Step)>& take);

// The direction that leads most nearly that way on the screen.
Direction directionNearest(const Projection& view, Vec2 heading);

// The side of the square that the pad needs, at scale 1.
inline constexpr float kArrowPadSize = 168;

// Returns a direction when it is pressed, and again and again while it is held.
std::optional<Direction> arrowPad(Gui& gui, Rect rect, const Projection& view);

}  // namespace nudge::ui
