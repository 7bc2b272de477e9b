#pragma once

#include "crates/rules/position.h"

namespace nudge {
class Budget;
}

namespace nudge::crates {

// Something that a player has to think of, in the order in which they are taught.
enum class Idea : std::uint8_t {
  Parking,       // A crate waits off the goals while another is moved.
  PackingOrder,  // The far end of a goal area is filled while its near end is empty.
  FarSide,       // The pusher goes round a crate, and pushes it straight back.
  LeavingHome,   // A crate that has come to rest on a goal is moved again.
  OneWayDoor,    // The pusher goes through one.
};
inline constexpr std::array kIdeas{Idea::Parking, Idea::PackingOrder, Idea::FarSide,
                                   Idea::LeavingHome, Idea::OneWayDoor};
inline constexpr std::array<std::string_view, kIdeas.size()> kIdeaNames{
    "parking", "packing-order", "far-side", "leaving-home", "one-way-door"};

constexpr std::string_view nameOf(Idea idea) { return kIdeaNames[static_cast<std::size_t>(idea)]; }

// The walls and floor of a one-way door, around the goal on which its crate starts. Coming `ahead`,
// the pusher shoves the crate on, walks round it and pushes it back. From the other side it could
// only jam the crate in the passage. The way round is across from `walled`.
std::vector<std::pair<Point, Tile>> cellsOfOneWayDoor(Point goal, Direction ahead,
                                                      Direction walled);

// A position that is tested for an idea has to be winnable, with one pusher and no locked door.

// Whether a complete search that may not use the idea fails.
bool needs(const Position& position, Idea idea, Budget& budget);
// Whether it is proved that sending each crate straight to a goal fails in every order.
bool needsThought(const Position& position, Budget& budget);

// Whether some crate can reach no goal while those that start on one stay there, even with all the
// others out of the way. Unlike needs(), this is quick on a large level.
bool hasDoorstop(const Position& position);

}  // namespace nudge::crates
