#pragma once

#include "library/importing.h"

// What came of replaying or importing games, in words.
namespace nudge::ui {

// "solved in 5 moves, 2 pushes", or why not.
std::string verdictOn(const Replay& replay, const Scoring& scoring);
std::string wordsFor(const FailedGame& game);
std::string wordsFor(const ImportReport& report);

}  // namespace nudge::ui
