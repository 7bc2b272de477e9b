#pragma once

#include "puzzle/puzzle.h"

// A file of ice levels. All that the published format has no place for is in comments, so a file of
// one level is in that format.
namespace nudge::ice {

Collection readLevels(std::string_view text);
std::string writeLevels(const Collection& collection);

inline constexpr std::string_view kNextLevel = "# ----";

// The lines of each level.
std::vector<std::vector<std::string_view>> linesOfLevels(std::string_view text);
// Begins with a blank line.
std::string textOfGame(const SavedGame& game);

// Puzzle::waysToChange. Comments stay, also those beside an object that has gone.
std::vector<TextEdits> waysToChangeLevels(std::string_view text, LevelChanges changes);

}  // namespace nudge::ice
