#pragma once

#include "crates/state/search_problem.h"

namespace nudge::crates {

// Lists the first pushes that a search has to try from an explored state. It leaves out those onto
// dead spots, and in a forward search those that a PI-corral makes needless.
//
// A corral is floor that the pusher is shut out of. It is a PI-corral if the crates around it can
// only be pushed inward (I), and the pusher can make all those pushes now (P). If it still needs
// work, one of those pushes has to come some time and may as well come first.
class PushLister {
 public:
  struct Movable {
    CrateIndex crate;
    Ways ways;
  };

  explicit PushLister(const SearchProblem& problem);

  // Each list lasts until the next call.
  std::span<const Movable> movableCrates(const SearchState& state);
  std::span<const MacroMove> pushes(const SearchState& state);

 private:
  void keepToPiCorral(const SearchState& state);
  bool gatherRoom(const SearchState& state, Spot seed);
  std::optional<int> pushesIntoCorral(const SearchState& state, Spot seed);
  bool needsWork(const SearchState& state) const;
  bool inCorral(Spot spot) const { return stamps_[spot] == stamp_; }

  const SearchProblem& problem_;
  const Maze& maze_;
  std::vector<Movable> movable_;
  std::vector<MacroMove> pushes_;

  // Each corral marks its spots with a new stamp. Those of the present state begin with
  // `firstStamp_`, which goes to the crates that can be pushed within the pusher's region.
  SpotMap<std::uint64_t> stamps_;
  std::uint64_t stamp_ = 0;
  std::uint64_t firstStamp_ = 0;
  std::vector<Spot> seeds_;
  std::vector<Spot> floor_;
  std::vector<Spot> barrier_;
  std::vector<Spot> bestBarrier_;
};

}  // namespace nudge::crates
