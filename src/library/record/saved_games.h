#pragma once

#include "library/store/progress.h"
#include "play/collection.h"

namespace nudge {

// The collection with every solution, line and bookmark that is kept for its levels among their
// saved games. Notes on each game say what it is, so that importing gives it all back.
Collection withOwnGames(Collection collection, Progress& progress);

struct ImportCount {
  std::size_t levels = 0;  // That have a win for the player, new or not.
  // These three count only what is new.
  std::size_t solutions = 0;
  std::size_t lines = 0;
  std::size_t collections = 0;
  // Games that were left out: wins that an export has noted as not the player's, and the rest.
  std::size_t notOwn = 0;
  std::size_t notWinning = 0;
  std::string firstNotWinning;  // Where to look for it, in words.

  ImportCount& operator+=(const ImportCount& more);
};

// Takes the winning games as the player's own, except where withOwnGames has noted otherwise.
ImportCount importGames(const LevelRecord& level, Progress& progress);
// Whether that could take anything.
bool hasGamesToImport(const LevelRecord& level);
// Whether that would solve a level that is not solved. It only samples a large collection.
bool isWorthImporting(const Collection& collection, Progress& progress);

}  // namespace nudge
