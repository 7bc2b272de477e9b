#pragma once

#include "puzzle/puzzle.h"

namespace nudge::rails {

// The level rotated or mirrored, with those of its games that are legal. Any other stays as it is
// written.
LevelRecord turned(const LevelRecord& level, const Transform& transform);

}  // namespace nudge::rails
