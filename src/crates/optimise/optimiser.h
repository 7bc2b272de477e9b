#pragma once

#include "crates/rules/position.h"
#include "puzzle/answer.h"
#include "puzzle/metrics.h"
#include "search/budget.h"

namespace nudge::crates {

// Shortens a solution, until it can do no more, the budget ends or it has looked at
// `mostPositions`. The result is never worse. `metric` is one of the first four.
Answer optimise(const Position& position, MoveSpan solution, Metric metric, Budget& budget,
                std::size_t mostPositions = SIZE_MAX);

}  // namespace nudge::crates
