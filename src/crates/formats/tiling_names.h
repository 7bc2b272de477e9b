#pragma once

#include <optional>
#include <string_view>

#include "grid/tiling.h"

namespace nudge::crates {

// "Sokoban", "Hexoban", "Trioban" or "Octoban": how files name the tilings.
std::string_view gameNameOf(Tiling tiling);
std::optional<Tiling> tilingOfGameName(std::string_view name);

// From .hsb, .tsb or .osb, also where .txt or .gz follows.
std::optional<Tiling> tilingOfFileName(std::string_view fileName);

}  // namespace nudge::crates
