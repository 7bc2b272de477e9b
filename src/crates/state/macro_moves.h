#pragma once

#include "crates/state/cut_vertices.h"

namespace nudge::crates {

// A number of pushes, for a lone crate.
using Distance = std::uint16_t;
inline constexpr Distance kTooFar = UINT16_MAX;

// One crate taken any distance, with all the walks and pushes that this takes. Searching over these
// instead of single pushes makes the tree far shallower.
struct MacroMove {
  CrateIndex crate = 0;
  Spot to = Spot::Wall;
  Spot pusher = Spot::Wall;  // Where it stands after the last push.
};

// Finds where one crate can go while the others stand still, in time linear in the floor.
class MacroMoveGenerator {
 public:
  struct Destination {
    Spot spot;
    Spot pusher;
    Distance pushes;
    CutVertices::Side side;
  };

  // With several pushers, one may be on any side of a crate.
  enum class Pusher : bool { WalksRound, Anywhere };

  explicit MacroMoveGenerator(const Maze& maze, Pusher pusher = Pusher::WalksRound);

  // Where the crate can end, once for each region that the pusher can be left in. `firstWays` are
  // the directions in which the pusher can move the crate at once. The crate avoids spots
  // that are kTooFar in `allowed`.
  std::span<const Destination> destinations(SearchState& state, SearchMode mode, CrateIndex crate,
                                            Ways firstWays, const SpotMap<Distance>& allowed);
  // The same for a crate that may only leave each spot in its `allowed` ways.
  std::span<const Destination> destinations(SearchState& state, SearchMode mode, CrateIndex crate,
                                            Ways firstWays, const SpotMap<Ways>& allowed);

  // The pushes of a macro move from the explored `state`.
  Pushes pushesOf(SearchState& state, SearchMode mode, const MacroMove& macro);

  // The fewest pushes in which one more crate could get from each spot to any of `targets`,
  // wherever the pusher starts.
  SpotMap<Distance> distancesTo(const SearchState& state, SearchMode mode,
                                std::span<const Spot> targets);

  // The same to one target, for each direction from the spot to the pusher.
  using BySide = std::array<Distance, kDirections.size()>;
  SpotMap<BySide> distancesBySide(const SearchState& state, SearchMode mode, Spot target);

  // The cut vertices of the position that was last given to destinations().
  CutVertices& cutVertices() { return cutVertices_; }

 private:
  struct Approach {
    Direction direction;
    std::uint32_t previous;
  };
  static constexpr std::uint32_t kFirst = UINT32_MAX;

  void restart();
  void enter(SearchMode mode, Spot from, Approach approach, Distance pushes);
  // `allowed` gives the ways in which a crate may leave a spot.
  template <class Allowed>
  void flood(const SearchState& state, SearchMode mode, Allowed allowed);
  template <class Allowed>
  void floodFrom(SearchState& state, SearchMode mode, CrateIndex crate, Ways firstWays,
                 Allowed allowed);

  const Maze& maze_;
  bool pusherIsAnywhere_;
  CutVertices cutVertices_;
  SpotMap<Ways> sidesSeen_;  // The directions from the crate to the pusher.
  std::vector<Destination> destinations_;
  std::vector<Approach> approaches_;  // One for each destination.
};

}  // namespace nudge::crates
