#include "ui/play/direction_keys.h"

#include <utility>

#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

// The slants are first, so that where there are any, they get the letters that both have.
constexpr std::array<std::pair<CommandId, Vec2>, 8> kHeadings{{
    {CommandId::StepUpLeft, {-1, -1}},
    {CommandId::StepUpRight, {1, -1}},
    {CommandId::StepDownLeft, {-1, 1}},
    {CommandId::StepDownRight, {1, 1}},
    {CommandId::StepLeft, {-1, 0}},
    {CommandId::StepRight, {1, 0}},
    {CommandId::StepUp, {0, -1}},
    {CommandId::StepDown, {0, 1}},
}};

Vec2 headingOnScreen(const Projection& view, Direction direction) {
  return view.orientation()(geometry::headingOf(view.tiling(), direction));
}

// Where nothing leads straight up, down or across, that key leans anticlockwise.
std::optional<Direction> directionOfKey(const Projection& view, Vec2 heading) {
  const bool isSlant = heading.x != 0 && heading.y != 0;
  if (isSlant)
    return geometry::directionAlong(view.tiling(), view.orientation().inverse()(heading));
  return directionNearest(view, heading - perpendicular(heading) * 0.1F);
}

}  // namespace

Direction directionNearest(const Projection& view, Vec2 heading) {
  return std::ranges::max(directionsOf(view.tiling()), {}, [&](Direction direction) {
    return dot(headingOnScreen(view, direction), heading);
  });
}

Commands stepCommands(const Projection& view, const std::function<void(intent::Step)>& take) {
  Commands commands;
  for (const auto& [id, heading] : kHeadings) {
    const std::optional<Direction> direction = directionOfKey(view, heading);
    if (!direction) continue;
    for (const Grip grip : {Grip::Holding, Grip::Free}) {
      const intent::Step step{*direction, grip};
      commands.push_back({.id = id,
                          .action = [=] { take(step); },
                          .needsCtrl = grip == Grip::Free,
                          .heading = normalized(heading)});
    }
  }
  return commands;
}

std::optional<Direction> arrowPad(Gui& gui, Rect rect, const Projection& view) {
  const float size = gui.px(52);
  std::optional<Direction> pressed;
  for (const Direction direction : directionsOf(view.tiling())) {
    const Vec2 heading = headingOnScreen(view, direction);
    const Vec2 place = heading / std::max(std::abs(heading.x), std::abs(heading.y));
    const Rect key = Rect::around(rect.centre() + place * size, {size, size});
    // Octagons have a name for each of the eight ways.
    const std::string name(
        nameOf(Tiling::Octagon, *geometry::directionAlong(Tiling::Octagon, heading)));
    const std::string icon = "arrow-" + name;
    gui.panel(key.grown(-gui.px(2)), gui.palette().control, 12);
    gui.cover(key);
    if (button(gui, key, name, stepper(icon))) pressed = direction;
  }
  return pressed;
}

}  // namespace nudge::ui
