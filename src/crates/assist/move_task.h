#pragma once

#include "crates/rules/position.h"
#include "puzzle/planner.h"

namespace nudge::crates {

// A walk, or crates to be taken somewhere. A target wants the tag of the crate in the same place of
// its list, and any crate with that tag will do.
struct MoveTask {
  std::vector<Cell> crates;
  std::vector<Cell> targets;
  Cell finish = Cell::None;  // For a walk.

  static MoveTask walk(Cell to) { return {.finish = to}; }
  static MoveTask putBack(const std::vector<Cell>& crates) { return {crates, crates}; }
  static MoveTask push(Cell crate, Cell to) { return {{crate}, {to}}; }
};

// The shortest walk, or run of the one crate, with all else as it is: doors too.
Answer planDirectly(const Position& position, const MoveTask& task, Preference preference,
                    Budget& budget, Trace* trace = nullptr);

// Any plan for the active pusher that disturbs the other crates as little as it can.
Answer findTaskPlan(const Position& position, const MoveTask& task, const PlanOptions& options,
                    Budget& budget, Trace* trace = nullptr);

// A plan to show a player: found by findTaskPlan(), and then shortened for a moment. A failure says
// what is in the way.
Answer planTask(const Position& position, MoveTask task, const PlanOptions& options, Budget& budget,
                Trace* trace = nullptr);

}  // namespace nudge::crates
