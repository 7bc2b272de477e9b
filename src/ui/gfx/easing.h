#pragma once

#include <algorithm>
#include <cmath>

#include "grid/vec2.h"

// The curves of animations. A `progress` runs from 0 to 1.
namespace nudge::ui {

// Of a stage that starts at the age `begin`.
inline float progressAt(float age, float begin, float seconds) {
  return std::clamp((age - begin) / seconds, 0.0F, 1.0F);
}

// From 0 to 1, slowing down.
inline float easedOut(float progress) { return 1 - std::pow(1 - progress, 3.0F); }

// The height in three hops, each lower than the last. It stays below 1.
inline float hopsAt(float progress) {
  return (1 - progress) * std::abs(std::sin(3 * kPi * progress));
}

}  // namespace nudge::ui
