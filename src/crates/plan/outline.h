#pragma once

#include <vector>

#include "crates/rules/position.h"
#include "puzzle/game.h"

// Ways of summing up a sequence of steps.
namespace nudge::crates {

// One crate taken from one cell to another, with no other crate moved in between.
struct CrateRun {
  Cell from = Cell::None;
  Cell to = Cell::None;
  std::size_t begin = 0;  // The index of its first push.
  std::size_t end = 0;    // One past the index of its last push.
};

std::vector<CrateRun> crateRunsOf(const Position& before, MoveSpan moves);

// For each run, whether it only makes way. The others are those of the `chosen` crate and of any
// that goes on for it in a relay. With None, every crate counts as chosen that leaves its cell
// empty.
std::vector<bool> whichStepAside(std::span<const CrateRun> runs, Cell chosen);

// What each run is for: "Put the crate back at 3,2".
std::vector<std::string> purposesOf(const Position& before, std::span<const CrateRun> runs);
// What a walk to the key in that cell is for.
std::string purposeOfFetching(const Position& before, Cell key);

// The plan tree: each push with the walk that leads to it, under a sub-goal for each crate's run if
// there are several.
std::vector<PlanNode> outlineOf(const Position& before, MoveSpan moves);

// The lengths of the stretches that each move one crate, with the walks that lead to them.
std::vector<std::size_t> crateRunLengths(const Position& before, MoveSpan moves);

// The cells of the pushers and crates that moved, before and after.
std::vector<Relocation> relocationsOf(const Position& after, MoveSpan moves);

}  // namespace nudge::crates
