#include "ui/play/direction_keys.h"

#include <utility>

#include "grid/geometry.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

constexpr std::array<std::pair<CommandId, Vec2>, 8> kHeadings{{
    {CommandId::StepLeft, {-1, 0}},
    {CommandId::StepRight, {1, 0}},
    {CommandId::StepUp, {0, -1}},
    {CommandId::StepDown, {0, 1}},
    {CommandId::StepUpLeft, {-1, -1.3F}},
    {CommandId::StepUpRight, {1, -1.3F}},
    {CommandId::StepDownLeft, {-1, 1.3F}},
    {CommandId::StepDownRight, {1, 1.3F}},
}};

}  // namespace

Commands stepCommands(Tiling tiling, const std::function<void(intent::Step)>& take) {
  Commands commands;
  for (const auto& [id, heading] : kHeadings) {
    const std::optional<Direction> direction = geometry::directionAlong(tiling, heading);
    if (!direction) continue;
    for (const Grip grip : {Grip::Holding, Grip::Free}) {
      commands.push_back({.id = id,
                          .action =
                              [=] {
                                take({*direction, grip});
                              },
                          .needsCtrl = grip == Grip::Free});
    }
  }
  return commands;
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
