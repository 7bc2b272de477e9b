#pragma once

#include "play/puzzle.h"

namespace nudge::ice {

// Puzzle::waysToChange. Comments stay, also those beside an object that has gone.
std::vector<TextEdits> waysToChangeLevel(std::string_view text, const LevelChange& change);

}  // namespace nudge::ice
