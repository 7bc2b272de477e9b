#pragma once

#include "puzzle/advisor.h"
#include "rails/solve/partial_layout.h"

namespace nudge::rails {

struct SolveResult {
  Verdict verdict = Verdict::GaveUp;
  Layout layout;
  bool isFewest = false;  // Proved, under the constraints.
  std::uint64_t nodes = 0;
};

// A trace starts from the layout `shown`, and makes the search run on one thread.
SolveResult solve(const Level& level, const Constraints& constraints, const SolveOptions& options,
                  Budget& budget, Trace* trace = nullptr, const Layout* shown = nullptr);

}  // namespace nudge::rails
