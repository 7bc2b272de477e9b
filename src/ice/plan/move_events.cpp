#include "ice/plan/move_events.h"

#include "ice/rules/world.h"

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

}  // namespace

Events eventsOf(Position& position, Move move) {
  Events events;
  play(position, move, &events);
  return events;
}

float durationOf(const Event& event) { return styleOf(event.what).duration; }

std::string_view wordsFor(const Event& event) { return styleOf(event.what).words; }

}  // namespace nudge::ice
