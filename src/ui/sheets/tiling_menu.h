#pragma once

#include "ui/shell/commands.h"

namespace nudge::ui {

// A menu item for each tiling.
Commands tilingChoices(std::optional<Tiling> current, const std::function<void(Tiling)>& choose);

}  // namespace nudge::ui
