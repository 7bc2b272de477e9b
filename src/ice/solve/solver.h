#pragma once

#include "ice/rules/position.h"
#include "ice/solve/breadth_first_search.h"

namespace nudge::ice {

// The fewest actions that win a level without sublevels.
Answer solve(const Level& level, const State& start, const BreadthFirstSearch::Limits& limits,
             Budget& budget, Trace* trace = nullptr);

// The fewest actions that win the level that the position is in, with all its sublevels. The limit
// on states is for each level's search.
Answer solvePresentLevel(const Position& position, const BreadthFirstSearch::Limits& limits,
                         Budget& budget);

// What wins a sublevel, from the position in which it is entered.
using VisitSolver = std::function<Answer(const Sublevel&, const Position& entered)>;

// As solvePresentLevel, but it only searches for the way between the sublevels.
Answer solveBetweenVisits(const Position& position, const VisitSolver& solveVisit, Budget& budget);

// The fewest actions that win the whole world, perhaps by leaving this level to fetch something.
Answer solveWorld(const Position& position, const BreadthFirstSearch::Limits& limits,
                  Budget& budget, Trace* trace = nullptr);

}  // namespace nudge::ice
