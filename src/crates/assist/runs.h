#pragma once

#include "crates/state/maze.h"
#include "search/trace.h"

namespace nudge::crates {

// One crate's part in a plan, until another crate is touched or a key is fetched.
struct Run {
  Cell crate;
  std::vector<Direction> pushes;
};

std::vector<Run> runsOf(const Maze& maze, const Pushes& pushes);

// The moves for the runs and then a walk to `finish`, if there is one. The one-crate planner
// shortens each run where it can. Keys are picked up as soon as they can be.
std::optional<Moves> movesAlong(const Position& start, const std::vector<Run>& runs, Cell finish,
                                Preference preference);

// Replaces what the trace holds by a plan: each key, each crate's run and a last walk as a
// sub-goal, with the search for it underneath.
void recordRuns(const Position& start, MoveSpan plan, Preference preference, Trace& trace);

}  // namespace nudge::crates
