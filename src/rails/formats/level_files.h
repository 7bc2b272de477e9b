#pragma once

#include "play/collection.h"
#include "rails/rules/board.h"

// Levels in JSON: format A is read, and format B is read and written.
namespace nudge::rails {

inline constexpr int kFormatVersion = 1;

bool looksLikeRails(std::string_view text);

// `name` is for a file of one level that has none.
Collection readLevels(std::string_view text, const std::string& name);
// From an object that has a solution under each level's name.
void addSolutions(std::string_view text, Collection& collection);

std::string writeLevels(const Collection& collection);
// On one line, and the same whatever the scenery and the order of the cars.
std::string canonicalText(const Board& board);

}  // namespace nudge::rails
