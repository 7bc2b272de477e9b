#pragma once

#include <set>

#include "puzzle/collection.h"
#include "record/kept_solutions.h"

// A world that is only the way between its inner levels is won once they all are, wherever that
// was. Nudge then puts the player's solutions together into one for the world.
namespace nudge {

// The identities of the levels inside this one, however deep, that the player has solved.
std::set<std::string> solvedLevelsIn(const Setup& world, Progress& progress);

// Keeps such a solution for each world of the collection that is `level`, has it inside or lies
// inside it, unless the world has one that is as good. Returns whether it has kept any.
bool keepWorldsAround(const Setup& level, const Collection& collection, Progress& progress);

}  // namespace nudge
