#pragma once

#include "crates/assist/runs.h"
#include "crates/assist/subproblem.h"

namespace nudge::crates {

struct Arrangement {
  Verdict verdict = Verdict::GaveUp;
  std::vector<Run> runs;
  std::size_t displaced = 0;   // Bystanders that end up elsewhere.
  Why limit = Why::OutOfTime;  // If it gave up.

  static Arrangement gaveUp(Why limit) { return {.limit = limit}; }
};

// Searches over several crates, treating the bystanders in just this way. The task's cells are
// all in play, and unless bystanders may move, none of them is where it ends.
Arrangement arrange(const Position& position, const MoveTask& task, OtherPieces others,
                    const Bystanders& bystanders, Budget& budget);

}  // namespace nudge::crates
