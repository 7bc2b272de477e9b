#pragma once

#include "play/history/timeline.h"
#include "puzzle/query.h"

namespace nudge {

// Up to `count` of the latest actions that left cargo elsewhere, the latest first. Single steps
// with one piece count as one action. It stops at a plan that took more than `mostAssistance`.
std::vector<Haul> lastHaulsOf(const Timeline& timeline, std::size_t count,
                              Assistance mostAssistance);

}  // namespace nudge
