#pragma once

#include "crates/rules/position.h"
#include "puzzle/planner.h"

namespace nudge::crates {

// Reports and lights the cells that are not `lit` yet, and that the crate gets to if keys are
// fetched on the way or, as far as `options` allows, others step aside and back. It may miss some.
void findFarTargets(const Position& position, Cell crate, PlanOptions options, CellMap<bool>& lit,
                    Budget& budget, const ReportTarget& report);

// Reports the crates that can be taken to `target`, nearest first, and first those that need no
// others moved. On a very large level it only gets through the nearest.
void findSources(const Position& position, Cell target, const PlanOptions& options, Budget& budget,
                 const ReportTarget& report);

}  // namespace nudge::crates
