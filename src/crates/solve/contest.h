#pragma once

#include "crates/optimise/shortener.h"
#include "puzzle/advisor.h"

namespace nudge::crates {

struct Standing {
  bool isProved = false;
  std::uint32_t lowerBound = 0;  // Of the metric.
};

// Lowers the best course from above and raises a bound from below, on all the threads and within
// the memory of the options, until the two meet or the budget ends.
Standing contest(const Maze& maze, BestCourse& best, const OptimiseOptions& options,
                 Budget& budget);

}  // namespace nudge::crates
