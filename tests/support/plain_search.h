#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>

#include "crates/plan/push_planner.h"

// Searches that are slow and plainly right, for checking and timing the real ones against.
namespace nudge::test {

// Breadth-first steps from `pusher`, once the crate on `origin` has gone to `crate`; -1 for never.
CellMap<int> plainWalkingDistances(const crates::Position& position, Cell origin, Cell crate,
                                   Cell pusher);

// Dijkstra over (crate, pusher), one step at a time through the rules: the cost of taking the
// crate to every cell that it can reach.
std::map<Cell, Score> plainPushCosts(const crates::Position& position, Cell crate,
                                     Preference preference);

// Dijkstra over whole positions: the cost of the best solution. For tiny boards.
std::optional<Score> plainSolve(const crates::Position& start, Preference preference);

// Equal for two positions of a level only if all their pieces and keys are.
std::vector<std::size_t> plainKeyOf(const crates::Position& position);

// Every position that single steps of the active pusher lead to, leaving the `fixed` crates alone.
// With `tracked` crates, positions also differ by which crates those have become.
struct PlainPosition {
  crates::Position position;
  std::vector<Cell> tracked;
};
std::vector<PlainPosition> plainPositions(const PlainPosition& start, const std::set<Cell>& fixed);

// Dijkstra over those positions: the least that it costs to get to one that `isEnd`.
std::optional<Score> plainCheapest(const crates::Position& start, const std::set<Cell>& fixed,
                                   Preference preference,
                                   const std::function<bool(const crates::Position&)>& isEnd);

struct WalkCost {
  int steps = 0;
  int turns = 0;
  friend bool operator==(const WalkCost&, const WalkCost&) = default;
  friend bool operator<(const WalkCost& a, const WalkCost& b) {
    return std::pair(a.steps, a.turns) < std::pair(b.steps, b.turns);
  }
};

// Dijkstra over (cell, heading).
std::map<Cell, WalkCost> plainWalkCosts(const crates::Position& position);

// The nested search as a textbook has it: a whole breadth-first walk for every expanded node.
std::optional<Score> textbookPushCost(const crates::Position& position,
                                      const crates::Delivery& delivery);

}  // namespace nudge::test
