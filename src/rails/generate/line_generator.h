#pragma once

#include "puzzle/generator.h"
#include "rails/generate/themes.h"

namespace nudge::rails {

inline constexpr Generator::Sizes kRailwaySizes{{4, 3}, {9, 7}};

// A level whose budget is its proved minimum, and whose every solution uses each mechanism.
std::optional<LevelRecord> generateLine(const Recipe& recipe, const GeneratorContext& context);

// Whether it is proved that the board, whose budget is its minimum, has another without the theme.
bool matters(const Board& board, const Theme& theme, Budget& budget);

}  // namespace nudge::rails
