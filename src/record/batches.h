#pragma once

#include "puzzle/collection.h"
#include "record/store/store.h"
#include "search/task_monitor.h"

// The solver and the optimiser, run over a whole collection.
namespace nudge {

// A batch gives each level at most `time`, keeps what it finds at once, and returns a sentence on
// how it went. It throws InputError if nothing can be saved.

// Leaves out the levels that have a solution kept.
std::string solveCollection(const Collection& collection, Budget::Seconds time, Store& store,
                            const TaskMonitor& monitor);
// Starts from each level's best solution, whether that is kept or in the file.
std::string shortenCollection(const Collection& collection, Metric metric, Budget::Seconds time,
                              Store& store, const TaskMonitor& monitor);

}  // namespace nudge
