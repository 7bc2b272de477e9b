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

// What is left to do about a job once all earlier ones are dealt with. It returns whether to go on.
using Sequel = std::function<bool()>;

// Runs the jobs from 0 up to `count` on several threads, and their sequels in order, one at a time.
// So the outcome is the same on any number of threads. When a sequel says to stop or throws, or the
// budget ends, the jobs that are running are cancelled and their sequels dropped.
void runInOrder(std::size_t count, std::size_t threads, Budget& budget,
                const std::function<Sequel(std::size_t number, Budget&)>& job);

}  // namespace nudge
