#pragma once

#include "puzzle/collection.h"

// The levels of one file make a world where an entrance has the name in a level's "Sublevel:" note.
namespace nudge::ice {

// Gives each such entrance its sublevel. A level whose world is faulty gets a problem.
void linkSublevels(std::vector<LevelRecord>& levels);

// The sublevels that these levels lead to, and that are not among them.
// Throws InputError if two different levels would have the same name.
std::vector<LevelRecord> sublevelsMissingFrom(std::span<const LevelRecord> levels);

}  // namespace nudge::ice
