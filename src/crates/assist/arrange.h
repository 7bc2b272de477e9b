#pragma once

#include "crates/assist/errand.h"
#include "crates/assist/legs.h"

namespace nudge::crates {

struct Arrangement {
  Verdict verdict = Verdict::GaveUp;
  std::vector<Leg> legs;
  std::size_t displaced = 0;  // Bystanders that end up elsewhere.
};

// Searches over several crates, treating the bystanders in just this way. The errand's cells are
// all in play, and unless bystanders may move, none of them is where it ends.
Arrangement arrange(const Position& position, const Errand& errand, Others others,
                    const Latitude& latitude, Budget& budget);

}  // namespace nudge::crates
