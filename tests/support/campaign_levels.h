#pragma once

#include "library/campaign/chapters.h"

namespace nudge::test {

using Levels = std::vector<const LevelRecord*>;

// Without the lessons, and without the worlds, which are only the way between other levels.
Levels puzzlesIn(const Chapter& chapter);
Levels puzzlesOf(std::string_view puzzle);
// With them.
Levels levelsOf(std::string_view puzzle);
// The puzzles with crates whose boards have at most a hundred cells.
Levels smallCrateLevels();

Moves parMovesOf(const LevelRecord& level);

// Of each of its puzzles. For crates that is the generator's rating, which a level with several
// pushers does not have. For ice and rails it is the moves or pieces of par.
std::vector<int> hardnessThrough(const Chapter& chapter);

}  // namespace nudge::test
