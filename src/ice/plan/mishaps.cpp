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
             ? std::string(nameOf(critter.species))
             : fmt::format("{} {}", nameOf(critter.hue), nameOf(critter.species));
}

Why fateIn(const Event& event) {
  const bool isSeal =
      event.critter && event.before.critters()[*event.critter].species == Species::Seal;
  switch (event.what) {
    case EventKind::Splash:
      return isSeal ? Why::LeftTooSoon : Why::FellIn;
    case EventKind::Blast:
      return Why::BlownUp;
    case EventKind::Launch:
      return Why::FlewAway;
    case EventKind::Vanish:
      return Why::KnockedOut;
    case EventKind::RestOnDust:
      return Why::StuckInDust;
    case EventKind::Swap:
      return Why::SwappedTooSoon;
    default:
      return Why::None;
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
    if (fateIn(event) == Why::None) continue;
    const std::string subject =
        event.critter ? phraseFor(event.before, *event.critter) : std::string(nameOf(event.item));
    return {{.why = fateIn(event), .subject = subject}, cellNear(before, event.from)};
  }

  const Action action = Action::of(move);
  if (action.kind != Action::Kind::Slide) return {{Why::OfferTooSoon}};
  const bool isSeal = after.state.critters()[action.index].species == Species::Seal;
  const bool isAlone = after.state.critterCount == 1;
  return {{.why = isAlone && !isSeal ? Why::Stranded : Why::Misplaced,
           .subject = phraseFor(after.state, action.index)},
          cellNear(before, after.state.critters()[action.index].at)};
}

}  // namespace nudge::ice
