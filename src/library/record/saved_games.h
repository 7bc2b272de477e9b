#pragma once

#include "library/store/progress.h"
#include "play/collection.h"

namespace nudge {

// The collection with every solution, line and bookmark that is kept for its levels among their
// saved games. Notes on each game say what it is, so that importing gives it all back.
Collection withOwnGames(Collection collection, Progress& progress);

struct ImportCount {
  std::size_t levels = 0;     // That have a win for the player, new or not.
  std::size_t solutions = 0;  // This and the next count only what is new.
  std::size_t lines = 0;
  std::size_t leftOut = 0;  // Wins that an export has noted as not being the player's.

  ImportCount& operator+=(const ImportCount& more);
};

// Takes the winning games as the player's own, except where withOwnGames has noted otherwise.
ImportCount importGames(const LevelRecord& level, Progress& progress);
// Whether that could take anything.
bool hasGamesToImport(const LevelRecord& level);

}  // namespace nudge
