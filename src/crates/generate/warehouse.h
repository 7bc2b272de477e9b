#pragma once

#include "puzzle/generator.h"

namespace nudge::crates {

// A store full of crates, a long way round some corners and past doorstops, and a goal area.
std::optional<LevelRecord> generateWarehouse(const Recipe& recipe, const GeneratorContext& context);

}  // namespace nudge::crates
