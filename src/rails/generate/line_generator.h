#pragma once

#include "play/generator.h"
#include "rails/generate/themes.h"

namespace nudge::rails {

// A level whose budget is its proved minimum.
std::optional<LevelRecord> generateLine(const Recipe& recipe, const GeneratorContext& context);

// Whether it is proved that the board, whose budget is its minimum, has another without the theme.
bool matters(const Board& board, const Theme& theme, Budget& budget);

}  // namespace nudge::rails
