#pragma once

#include "puzzle/generator.h"

namespace nudge::crates {

// Builds small floors, reshapes each until searching backward from its solved position leads far,
// and keeps the one that is hardest for its size.
std::optional<LevelRecord> generateLevel(const Recipe& recipe, const GeneratorContext& context);

}  // namespace nudge::crates
