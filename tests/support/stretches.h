#pragma once

#include "crates/plan/outline.h"

namespace nudge::test {

// Runs that together move one crate, or none.
struct RunStretch {
  std::size_t runs = 1;
  Cell from = Cell::None;
  Cell to = Cell::None;
};

// The stretches at the start of `runs` that one request could stand for, the longest first.
std::vector<RunStretch> stretchesOf(std::span<const crates::CrateRun> runs);

}  // namespace nudge::test
