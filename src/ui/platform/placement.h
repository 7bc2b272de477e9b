#pragma once

#include <span>

#include "grid/point.h"

namespace nudge::ui {

// Bounds that lie wholly on one of the screens stay as they are. Any others are centred on the
// screen that has most of them, or on the first, and made to fit it.
Area keptOnScreen(Area bounds, std::span<const Area> screens);

}  // namespace nudge::ui
