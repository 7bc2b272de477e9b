#pragma once

#include "ice/generate/themes.h"
#include "ice/rules/level.h"
#include "puzzle/generator.h"

namespace nudge::ice {

inline constexpr Generator::Sizes kRinkSizes{{4, 4}, {9, 7}};

// Reshapes a small rink until it needs each of its themes and takes about as many moves as the
// difficulty asks, and then takes away the walls that make no difference.
std::optional<LevelRecord> generateRink(const Recipe& recipe, const GeneratorContext& context);

// Whether a search has shown that the level cannot be won without the theme.
bool needs(const Level& level, const Theme& theme, Budget& budget);

}  // namespace nudge::ice
