#pragma once

#include "ui/shell/menus.h"

namespace nudge::ui {

inline constexpr std::array<std::string_view, kTilings.size()> kTilingLabels{
    "Squares", "Hexagons", "Triangles", "Octagons"};

// A menu item for each tiling.
std::vector<MenuItem> tilingChoices(std::optional<Tiling> current,
                                    const std::function<void(Tiling)>& choose);

}  // namespace nudge::ui
