#pragma once

#include "puzzle/collection.h"

namespace nudge::test {

// Whether the taps of `other`'s par also win `level`, from its start or from anywhere along its own
// par. They may be shifted, turned and mirrored. Both levels are of one puzzle, and on squares.
bool isWonByTapsOf(const LevelRecord& level, const LevelRecord& other);

}  // namespace nudge::test
