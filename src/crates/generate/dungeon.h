#pragma once

#include "crates/generate/floor_plan.h"
#include "play/generator.h"

namespace nudge::crates {

// Builds one section after another, each in its own region.
std::optional<LevelRecord> generateDungeon(const Recipe& recipe, const GeneratorContext& context);

}  // namespace nudge::crates
