#pragma once

#include <functional>

#include "search/budget.h"

namespace nudge {

// For a long piece of work with many parts: what tells it to stop, and whom it tells how far it is.
struct TaskMonitor {
  Budget& budget;
  std::function<void(std::size_t done, std::size_t total)> report = [](std::size_t, std::size_t) {};
  std::size_t threads = 1;  // The most that it may use.
};

}  // namespace nudge
