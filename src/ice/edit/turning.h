#pragma once

#include "puzzle/puzzle.h"

namespace nudge::ice {

// The level rotated or mirrored, with its games. Throws InputError if a file could not hold the
// result, or if a solution would no longer win.
LevelRecord turned(const LevelRecord& level, const Transform& transform);

}  // namespace nudge::ice
