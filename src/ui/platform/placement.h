#pragma once

#include <span>

#include "grid/point.h"

namespace nudge::ui {

// The same bounds if they lie wholly on one of the screens. Otherwise they are centred on the
// screen that has most of them, or on the first, and made to fit it.
Area keptOnScreen(Area bounds, std::span<const Area> screens);

}  // namespace nudge::ui
