#pragma once

#include "crates/assist/runs.h"
#include "crates/generate/construction_log.h"
#include "crates/generate/rooms.h"
#include "search/budget.h"

namespace nudge::crates {

// What a section has to do.
struct SectionSpec {
  std::optional<Point> entrance;  // Without one, the pusher starts here.
  std::vector<Point> doorsteps;   // All of which have to be open once it is solved.
  Lock key = Lock::None;          // Which it hides behind its crates.
  int difficulty = 1;
  std::vector<RoomShape> rooms;  // To choose from.
};

// Builds rooms, corridors, crates, goals and the key in a layout of solid rock, and returns the
// section's solution. Nothing if the budget ends first.
std::optional<std::vector<Run>> buildSection(const Layout& layout, const SectionSpec& spec,
                                             Dice& dice, const ConstructionLog& log,
                                             Budget& budget);

}  // namespace nudge::crates
