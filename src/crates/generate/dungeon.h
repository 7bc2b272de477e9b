#pragma once

#include "crates/generate/floor_plan.h"
#include "puzzle/generator.h"

namespace nudge::crates {

// Of a section, within its walls.
inline constexpr Generator::Sizes kSectionSizes{{7, 6}, {16, 12}};

// Builds one section after another, each in its own region, and then makes them depend on each
// other.
std::optional<LevelRecord> generateDungeon(const Recipe& recipe, const GeneratorContext& context);

}  // namespace nudge::crates
