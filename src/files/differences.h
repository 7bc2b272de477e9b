#pragma once

#include "files/level_saving.h"

namespace nudge {

// What one version of a collection has that another lacks.
struct Surplus {
  // That the other does not have with this board, title and author.
  std::vector<std::size_t> levels;
  std::vector<NewGames> games;  // For boards that the other has, with its indexes.
  bool hasStrayGames = false;   // For boards that the other lacks.
  bool hasNotes = false;

  bool hasGames() const { return !games.empty() || hasStrayGames; }
  bool isEmpty() const { return levels.empty() && !hasGames() && !hasNotes; }
};

Surplus surplusOf(const Collection& version, const Collection& other);

// Equal for two levels with one board, playable or not.
std::string boardKeyOf(const LevelRecord& level);

}  // namespace nudge
