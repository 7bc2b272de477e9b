#pragma once

#include "puzzle/generator.h"

namespace nudge::crates {

// Alters a blueprint until it holds a small level that needs the recipe's ideas, and none that is
// taught later. Throws InputError if the ideas and the form do not seem to go together.
std::optional<LevelRecord> generateIdeaLevel(const Recipe& recipe, const GeneratorContext& context);

}  // namespace nudge::crates
