#include "puzzle/advisor.h"

#include <algorithm>
#include <thread>

namespace nudge {

std::size_t SolveOptions::allCores() { return std::max(1U, std::thread::hardware_concurrency()); }

}  // namespace nudge
