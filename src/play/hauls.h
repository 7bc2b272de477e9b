#pragma once

#include "play/query.h"
#include "play/timeline.h"

namespace nudge {

// Up to `count` of the latest actions that left cargo elsewhere, the latest first. Single steps
// with one piece count as one action. It stops at a plan that took more than `mostHelp`.
std::vector<Haul> lastHaulsOf(const Timeline& timeline, std::size_t count, Help mostHelp);

}  // namespace nudge
