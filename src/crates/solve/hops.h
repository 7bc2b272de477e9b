#pragma once

#include "crates/solve/yard.h"

namespace nudge::crates {

// A number of shoves, for a lone crate.
using Distance = std::uint16_t;
inline constexpr Distance kTooFar = UINT16_MAX;

// One crate taken any distance: the solver's move.
struct Hop {
  CrateIndex crate = 0;
  Spot to = Spot::Wall;
  Spot pusher = Spot::Wall;  // Afterwards.
};

// Finds where one crate can go while the others stand still, in time linear in the floor.
class HopFinder {
 public:
  struct Landing {
    Spot spot;
    Spot pusher;
    Distance shoves;
    std::uint16_t regionsAround;  // That the crate separates there.
    std::uint16_t pusherRoom;     // The size of the one that the pusher is in.
  };

  explicit HopFinder(const Maze& maze);

  // Each different outcome once. `firstWays` has a bit for each direction in which the pusher can
  // move the crate at once. The crate avoids spots that are kTooFar in `allowed`.
  std::span<const Landing> landings(Yard& yard, Flow flow, CrateIndex crate, unsigned firstWays,
                                    const SpotMap<Distance>& allowed);

  // The shoves of a hop from the explored `yard`.
  Shoves shovesOf(Yard& yard, Flow flow, const Hop& hop);

  // The fewest shoves in which one more crate could get from each spot to any of `targets`,
  // wherever the pusher starts.
  SpotMap<Distance> distancesTo(const Yard& yard, Flow flow, std::span<const Spot> targets);

 private:
  struct Place {
    std::uint32_t order = 0;  // In the depth-first search; from `firstOrder_` on it is current.
    std::uint16_t size = 0;   // Of its subtree.
    Spot parent = Spot::Wall;
    Spot block = Spot::Wall;   // The top of the biconnected block of the edge to its parent.
    std::uint8_t entered = 0;  // A bit for each direction.
    std::uint8_t listed = 0;
  };
  struct State {
    Spot spot;
    Direction direction;
    Distance shoves;
    std::uint32_t previous;
  };
  static constexpr std::uint32_t kFirst = UINT32_MAX;

  void restart();
  void findBlocks(const Yard& yard, Spot root);
  template <std::size_t kWays>
  void descend(const Yard& yard, Spot root);
  template <std::size_t kWays>
  void spread(const Yard& yard, Flow flow, const SpotMap<Distance>* allowed);
  Spot blockBetween(Spot a, Spot b) const {
    return places_[places_[a].order > places_[b].order ? a : b].block;
  }
  void enter(Spot from, Direction direction, Distance shoves, std::uint32_t previous);
  void flood(const Yard& yard, Flow flow, const SpotMap<Distance>* allowed);
  void floodFrom(const Yard& yard, Flow flow, Spot origin, unsigned firstWays,
                 const SpotMap<Distance>* allowed);
  void list(const Yard& yard, Flow flow, const State& state, Spot origin);

  const Maze& maze_;
  bool pusherIsAnywhere_;
  SpotMap<Place> places_;
  std::uint32_t firstOrder_ = 1;
  std::uint32_t nextOrder_ = 1;
  std::vector<State> states_;
  std::vector<Landing> landings_;
  std::vector<std::uint32_t>
      earliest_;  // By depth: the lowest order that the subtree has an edge to.
  std::vector<Spot> withoutBlock_;
};

// The directions in which the pusher, as last explored, can move this crate at once.
inline unsigned waysToMove(const Yard& yard, Flow flow, Spot crate) {
  unsigned ways = 0;
  for (const Direction direction : yard.maze().directions()) {
    if (yard.reaches(yard.maze().stance(flow, crate, direction)) &&
        yard.hasRoom(flow, crate, direction))
      ways |= 1U << indexOf(direction);
  }
  return ways;
}

}  // namespace nudge::crates
