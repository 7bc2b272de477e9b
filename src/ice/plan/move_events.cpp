#include "ice/plan/move_events.h"

#include <fmt/core.h>

#include <algorithm>

#include "ice/rules/position.h"

namespace nudge::ice {
namespace {

struct EventStyle {
  float duration;
  std::string_view words;
};

EventStyle styleOf(EventKind what) {
  constexpr std::array<EventStyle, static_cast<std::size_t>(EventKind::Return) + 1> kStyles{{
      {0.9F, ""},
      {0, "Passes a wall of its colour"},
      {1.2F, "Stops at a wall"},
      {1.2F, "Runs into a critter"},
      {1.2F, "Runs into a gray critter"},
      {2.5F, "A cracked wall breaks"},
      {1, "The floor breaks"},
      {1.2F, "The spring throws it back"},
      {3, "The hammer strikes"},
      {2.5F, "The exhaust shoves a critter"},
      {5, "Teleports"},
      {1.5F, "Picks up an item"},
      {0, "The crutch stops it"},
      {6, "Its old item is thrown"},
      {4.5F, "An item bounces on, clockwise"},
      {2.5F, "A button flips a floor"},
      {2.5F, "A button flips a wall"},
      {0, "Rests on dust"},
      {6, "A splash"},
      {4.5F, "The bomb goes off"},
      {7, "Is launched away"},
      {5, "A critter is knocked out of play"},
      {5, ""},
      {14, ""},
      {4, ""},
      {7, ""},
      {9, "Back to the level above"},
  }};
  return kStyles[static_cast<std::size_t>(what)];
}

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

Events eventsOf(Position& position, Move move) {
  Events events;
  play(position, move, &events);
  return events;
}

float durationOf(const Event& event) { return styleOf(event.what).duration; }

std::string_view wordsFor(const Event& event) { return styleOf(event.what).words; }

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
