#pragma once

#include "crates/assist/runs.h"
#include "crates/generate/journal.h"
#include "search/budget.h"

namespace nudge::crates {

// What a section has to do.
struct SectionBrief {
  std::optional<Point> entrance;  // Without one, the pusher starts here.
  std::vector<Point> doorsteps;   // All of which have to be open once it is solved.
  Lock key = Lock::None;          // Which it hides behind its crates.
  int difficulty = 1;
};

// Builds rooms, corridors, crates, goals and the key in a layout of solid rock, and returns the
// section's solution. Nothing if the budget ends first.
std::optional<std::vector<Run>> buildSection(const Layout& layout, const SectionBrief& brief,
                                             Dice& dice, const Journal& journal, Budget& budget);

}  // namespace nudge::crates
