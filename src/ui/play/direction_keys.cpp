#include "ui/play/direction_keys.h"

#include <utility>

#include "grid/geometry.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

struct KeyHeading {
  std::string_view keys;
  Vec2 heading;
};

// In order of preference: where nothing leads straight up or down, those keys lean.
constexpr std::array<KeyHeading, 8> kKeyHeadings{{
    {"Left|Keypad 4", {-1, 0}},
    {"Right|Keypad 6", {1, 0}},
    {"Up|Keypad 8", {0, -1}},
    {"Down|Keypad 2", {0, 1}},
    {"q|Keypad 7|Up", {-1, -1.3F}},
    {"w|Keypad 9|shift+Up", {1, -1.3F}},
    {"a|Keypad 1|shift+Down", {-1, 1.3F}},
    {"s|Keypad 3|Down", {1, 1.3F}},
}};

}  // namespace

std::optional<intent::Step> stepOfKey(Tiling tiling, KeyEvent key) {
  const bool letsGo = std::exchange(key.ctrl, false);
  for (const KeyHeading& candidate : kKeyHeadings) {
    const auto direction = geometry::directionAlong(tiling, candidate.heading);
    if (direction && key.isOrRepeats(candidate.keys))
      return intent::Step{*direction, letsGo ? Grip::Free : Grip::Holding};
  }
  return std::nullopt;
}

std::optional<Direction> arrowPad(Gui& gui, Rect rect, Tiling tiling) {
  const float size = gui.px(52);
  std::optional<Direction> pressed;
  for (const Direction direction : directionsOf(tiling)) {
    const Vec2 heading = geometry::headingOf(tiling, direction);
    const Vec2 place = heading / std::max(std::abs(heading.x), std::abs(heading.y));
    const Rect key = Rect::around(rect.centre() + place * size, {size, size});
    const std::string name(nameOf(tiling, direction));
    const std::string icon = "arrow-" + name;
    gui.panel(key.grown(-gui.px(2)), gui.palette().control, 12);
    gui.cover(key);
    if (button(gui, key, name,
               {.look = ButtonStyle::Look::IconOnly, .icon = icon, .repeats = true}))
      pressed = direction;
  }
  return pressed;
}

}  // namespace nudge::ui
