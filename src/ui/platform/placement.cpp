#include "ui/platform/placement.h"

#include <algorithm>

namespace nudge::ui {

Area keptOnScreen(Area bounds, std::span<const Area> screens) {
  // Stored numbers can be anything, and these are added up below.
  static constexpr int kFarthest = 1 << 20;
  const auto limited = [](int value) { return std::clamp(value, -kFarthest, kFarthest); };
  bounds = {{limited(bounds.origin.x), limited(bounds.origin.y)},
            {limited(bounds.size.width), limited(bounds.size.height)}};
  if (screens.empty()) return bounds;

  const auto partOn = [&](Area screen) {
    return Area{bounds.origin - screen.origin, bounds.size}.clippedTo(screen.size).size;
  };
  const Area screen = std::ranges::max(screens, {}, [&](Area one) { return partOn(one).area(); });
  if (partOn(screen) == bounds.size) return bounds;
  const Size size{std::min(bounds.size.width, screen.size.width),
                  std::min(bounds.size.height, screen.size.height)};
  const Point margin{(screen.size.width - size.width) / 2, (screen.size.height - size.height) / 2};
  return {screen.origin + margin, size};
}

}  // namespace nudge::ui
