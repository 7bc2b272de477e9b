#pragma once

#include <optional>

#include "grid/tiling.h"
#include "play/intent.h"
#include "ui/input/events.h"
#include "ui/widgets/gui.h"

// Single steps, by key and by the arrow pad.
namespace nudge::ui {

std::optional<intent::Step> stepOfKey(Tiling tiling, KeyEvent key);

// The side of the square that the pad needs, at scale 1.
inline constexpr float kArrowPadSize = 168;

// Returns a direction when it is pressed, and again and again while it is held.
std::optional<Direction> arrowPad(Gui& gui, Rect rect, Tiling tiling);

}  // namespace nudge::ui
