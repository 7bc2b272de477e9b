#pragma once

#include "play/puzzle.h"

namespace nudge::crates {

// Writes .sok, and the same with titles behind ';' for the other text endings.
Written writeText(const Collection& collection, const WriteOptions& options);

}  // namespace nudge::crates
