#pragma once

#include "workspace/level_in_play.h"

namespace nudge::ui {

// One row of the solutions sheet.
struct ListedGame {
  std::string name;
  std::string about;  // Where it comes from.
  std::string moves;
  Replay replay;
  std::optional<KeptSolution> kept;  // Nothing for a game in the file.
  std::bitset<kMetrics.size()> isOwnBest;
  std::bitset<kMetrics.size()> isBestOfAll;  // Set only where none of the player's own is as good.
};

// The player's own first, the best of them on top; then the machine's, and then the file's.
std::vector<ListedGame> listGames(const LevelInPlay& inPlay);

}  // namespace nudge::ui
