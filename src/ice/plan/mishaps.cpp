#include "ice/plan/mishaps.h"

#include <fmt/core.h>

#include <algorithm>

#include "ice/plan/move_events.h"

namespace nudge::ice {
namespace {

// The colour is only named where there is another of its kind.
std::string phraseFor(const State& state, std::size_t index) {
  const Critter& critter = state.critters()[index];
  const auto isAlike = [&](const Critter& other) { return other.species == critter.species; };
  return std::ranges::count_if(state.critters(), isAlike) == 1
             ? fmt::format("The {}", nameOf(critter.species))
             : fmt::format("The {} {}", nameOf(critter.hue), nameOf(critter.species));
}

std::string_view fateIn(const Event& event) {
  const bool isSeal =
      event.critter && event.before.critters()[*event.critter].species == Species::Seal;
  switch (event.what) {
    case EventKind::Splash:
      return isSeal ? "left too soon" : "fell in";
    case EventKind::Blast:
      return "was blown up";
    case EventKind::Launch:
      return "flew away";
    case EventKind::Vanish:
      return "was knocked out";
    case EventKind::RestOnDust:
      return "is stuck in the dust";
    case EventKind::Swap:
      return "was still needed";
    default:
      return {};
  }
}

// What happens beyond the rim is shown on the nearest cell.
Cell cellNear(const Position& position, Place place) {
  const Size size = position.level->board().size;
  const Point p = pointOf(place);
  return position.grid.cellAt(
      {std::clamp(p.x, 0, size.width - 1), std::clamp(p.y, 0, size.height - 1)});
}

}  // namespace

Mishap mishapIn(const Position& before, Move move) {
  Position after = before;
  Events events = eventsOf(after, move);
  // A penguin's fate counts for more than a seal's, and that for more than a lost item.
  std::ranges::stable_sort(events, {}, [](const Event& event) {
    return event.critter ? static_cast<int>(event.before.critters()[*event.critter].species) : 2;
  });
  for (const Event& event : events) {
    if (fateIn(event).empty()) continue;
    const std::string subject = event.critter ? phraseFor(event.before, *event.critter)
                                              : fmt::format("The {}", nameOf(event.item));
    return {fmt::format("{} {}", subject, fateIn(event)), cellNear(before, event.from)};
  }

  const Action action = Action::of(move);
  if (action.kind != Action::Kind::Slide) return {"That came too soon"};
  const bool isSeal = after.state.critters()[action.index].species == Species::Seal;
  const bool isAlone = after.state.critterCount == 1;
  return {phraseFor(after.state, action.index) +
              (isAlone && !isSeal ? " can't get home from here" : " should not have gone there"),
          cellNear(before, after.state.critters()[action.index].at)};
}

}  // namespace nudge::ice
