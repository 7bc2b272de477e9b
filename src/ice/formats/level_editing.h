#pragma once

#include "puzzle/puzzle.h"

namespace nudge::ice {

// Puzzle::waysToChange. Comments stay, also those beside an object that has gone.
std::vector<TextEdits> waysToChangeLevels(std::string_view text, LevelChanges changes);

}  // namespace nudge::ice
