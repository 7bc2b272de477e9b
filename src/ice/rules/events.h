#pragma once

#include "ice/rules/state.h"

namespace nudge::ice {

// Something that happens in the course of an action.
enum class EventKind : std::uint8_t {
  Advance,
  PassWall,  // Of the critter's own colour.
  HitWall,
  HitCritter,
  HitGray,
  BreakWall,
  BreakFloor,
  Rebound,
  Strike,
  Exhaust,
  Warp,
  PickUp,
  Hobble,
  Throw,
  Ricochet,
  ToggleFloor,
  ToggleWall,
  RestOnDust,
  // Ways of being gone.
  Splash,
  Blast,
  Launch,
  Vanish,
  // Actions other than slides.
  Swap,
  Recur,
  Import,
  Enter,
  Return,  // From a sublevel, won or not.
};

// A set of EventKinds, a bit for each.
enum class EventKinds : std::uint32_t { None = 0 };
constexpr EventKinds operator|(EventKinds set, EventKind more) {
  return static_cast<EventKinds>(static_cast<std::uint32_t>(set) |
                                 1U << static_cast<unsigned>(more));
}
constexpr bool overlap(EventKinds a, EventKinds b) {
  return (static_cast<std::uint32_t>(a) & static_cast<std::uint32_t>(b)) != 0;
}

struct Event {
  EventKind what;
  std::optional<std::size_t> critter;
  Place from = Place::Nowhere;
  Place to = Place::Nowhere;
  Item item = Item::None;
  State before;
};
using Events = std::vector<Event>;

}  // namespace nudge::ice
