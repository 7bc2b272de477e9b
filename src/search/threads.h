#pragma once

#include <functional>

#include "search/budget.h"

namespace nudge {

std::size_t coreCount();

// Runs `search` this many times at once, and waits for them all. Number 0 runs on the calling
// thread. Each gets an equal part of the work that is left, and what they spend is charged to
// `budget` at the end.
void runOnThreads(std::size_t threads, Budget& budget,
                  const std::function<void(std::size_t number, Budget&)>& search);

}  // namespace nudge
