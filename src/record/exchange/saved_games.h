#pragma once

#include "puzzle/collection.h"
#include "record/progress.h"

namespace nudge {

// A game that `verify` would fail.
struct FailedGame {
  std::string place;
  Replay replay;
  Scoring scoring;
};

struct ImportCount {
  std::size_t levels = 0;  // That have a win for the player, new or not.
  // Solutions, lines and collections count only if they are new.
  std::size_t solutions = 0;
  std::size_t lines = 0;
  std::size_t collections = 0;
  // Wins that were left out, as their notes say that they are not the player's.
  std::size_t notOwn = 0;
  std::vector<FailedGame> failures;

  ImportCount& operator+=(const ImportCount& more);
};

// Takes the winning games as the player's own, except where their notes say otherwise.
// `place` names the level in failures.
ImportCount importGames(const LevelRecord& level, Progress& progress,
                        std::string_view place = "the level");
// Whether importGames() could take anything.
bool hasGamesToImport(const LevelRecord& level);
// Whether an import would solve a level that is not solved. It only samples a large collection.
bool isWorthImporting(const Collection& collection, Progress& progress);

}  // namespace nudge
