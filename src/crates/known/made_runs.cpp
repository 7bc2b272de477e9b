#include "crates/known/made_runs.h"

#include <algorithm>

namespace nudge::crates {

// Backward, so that a long history costs nothing.
std::vector<CrateRun> lastRunsOf(const Position& after, MoveSpan justPlayed, std::size_t firstNew,
                                 std::size_t earlier) {
  std::vector<CrateRun> runs;
  Cell pusher = after.pusher();
  for (std::size_t index = justPlayed.size(); index-- > 0;) {
    if (index < firstNew && runs.empty()) break;
    const Step step(justPlayed[index]);
    const Effect back = effectOf(after.grid(), pusher, step.inverse());
    pusher = back.pusherTo;
    if (!step.movesCrate()) continue;
    if (runs.empty() || runs.back().from != back.crateFrom) {
      if (index < firstNew && earlier-- == 0) break;
      runs.push_back({.to = back.crateFrom, .end = index + 1});
    }
    runs.back().from = back.crateTo;
    runs.back().begin = index;
  }
  std::ranges::reverse(runs);
  return runs;
}

std::vector<MadeMove> knownMovesOf(const Grid& grid, const CrateRun& run, MoveSpan moves) {
  std::vector<MadeMove> made{{{run.from, run.to}, run.begin}};
  if (run.from != run.to) return made;
  Cell crate = run.from;
  for (std::size_t index = run.begin; index < run.end; ++index) {
    const Step step(moves[index]);
    if (!step.movesCrate()) continue;
    if (crate != run.from && !Step(moves[index - 1]).movesCrate()) {
      made.push_back({{run.from, crate}, run.begin});
      made.push_back({{crate, run.from}, index});
    }
    crate = grid.next(crate, step.direction());
  }
  return made;
}

}  // namespace nudge::crates
