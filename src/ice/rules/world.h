#pragma once

#include "ice/rules/actions.h"
#include "ice/rules/position.h"

// The rules that lead from one level of a world to another.
namespace nudge::ice {

// The sublevel as the critter on its entrance finds it. The one thing that can be imported there is
// what that critter carries.
std::shared_ptr<const Level> levelBehind(const Level& level, std::size_t sublevel,
                                         const Critter& visitor);

// Makes a legal move, and follows it into a sublevel or out of one. Leaving or winning a sublevel
// returns to the level above, which is as it was left.
void play(Position& position, Move move, Events* events = nullptr);

}  // namespace nudge::ice
