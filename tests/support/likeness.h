#pragma once

#include "puzzle/collection.h"

namespace nudge::test {

enum class TapsFrom : bool { Start, AnywhereAlongPar };

// Whether the taps of `other`'s par also win `level`. They may be shifted, turned and mirrored.
// Both levels are of one puzzle, and on squares.
bool isWonByTapsOf(const LevelRecord& level, const LevelRecord& other,
                   TapsFrom from = TapsFrom::AnywhereAlongPar);

}  // namespace nudge::test
