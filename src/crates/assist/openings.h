#pragma once

#include "crates/rules/position.h"
#include "puzzle/planner.h"

// Plans that begin with a change of pusher or, in reverse play, with a jump.
namespace nudge::crates {

using PlanFrom = std::function<Answer(const Position&, const PlanOptions&, Budget&, Trace*)>;

Move switchTo(const Position& position, Cell pusher);

// The other ways to begin: with each idle pusher, and with a jump to beside any of `crates`.
std::vector<Moves> openingsFor(const Position& position, std::span<const Cell> crates);

Answer planAfter(const Position& position, const Moves& opening, const PlanFrom& plan,
                 const PlanOptions& options, Budget& budget, Trace* trace);

// The active pusher's plan if it has one, else the cheapest that starts with one of `openings`.
// Other crates are only moved if no pusher can do without.
Search withOpenings(const Position& position, std::vector<Moves> openings,
                    const PlanOptions& options, PlanFrom plan);

}  // namespace nudge::crates
