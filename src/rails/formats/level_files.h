#pragma once

#include "puzzle/puzzle.h"
#include "rails/rules/board.h"

// Levels in JSON: both formats are read and edited, and new files are in format B.
namespace nudge::rails {

inline constexpr int kFormatVersion = 1;

bool looksLikeRails(std::string_view text);

// Whether it is a single level, and not an object of levels by name.
bool isOneLevel(std::string_view text);

// `name` is for a file of one level that has none.
Collection readLevels(std::string_view text, const std::string& name);
// From an object that has a solution under each level's name.
void addSolutions(std::string_view text, Collection& collection);

std::string writeLevels(const Collection& collection);
// Puzzle::waysToChange and waysToAppend.
std::vector<TextEdits> waysToChangeLevels(std::string_view text, LevelChanges changes);
TextEdits appendLevels(std::string_view text, std::span<const LevelRecord> levels);

}  // namespace nudge::rails
