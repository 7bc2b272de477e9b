#pragma once

#include <functional>
#include <vector>

#include "record/tables/level_table.h"
#include "record/tables/solution.h"

namespace nudge {

// The oldest first.
std::vector<Solution> readSolutions(Sqlite& database, const LevelKey& level);
// The solutions of every level, without their moves.
void forEachSolution(Sqlite& database,
                     const std::function<void(const LevelKey&, const Solution&)>& visit);

// Adds the solution, or merges it with the one that is the same. Returns whether it is new.
bool writeSolution(Sqlite& database, const LevelKey& level, const Solution& added);
void renameSolution(Sqlite& database, const LevelKey& level, const Solution& renamed);
void deleteSolution(Sqlite& database, const LevelKey& level, const Solution& solution);

}  // namespace nudge
