#pragma once

#include "crates/state/search_problem.h"

namespace nudge::crates {

// For each crate at its origin: the directions in which the pusher may be, if that crate were the
// only one.
SpotMap<Ways> sidesOfPusher(SearchState empty, SearchMode mode);

// The minimum matching of a maze's start, taken apart into a number for each crate.
//
// Each goal gets a toll, such that no crate would rather have another's goal. A crate's potential
// is the least that it could pay in pushes and toll if it were alone. A push that brings the
// potential down by one is on a shortest way, and any other is wasteful by the difference. So each
// solution has at least leastPushes() plus the waste of its pushes.
class Potential {
 public:
  static constexpr int kNoWay = 30'000;

  // Beyond this, making it takes longer than a cancel may.
  static bool canTake(const Maze& maze) {
    return maze.size() * maze.crates().size() <= 150'000 &&
           maze.size() * maze.kindLimit() <= 20'000;
  }

  explicit Potential(const SearchProblem& problem);

  int leastPushes() const { return leastPushes_; }

  // With the pusher in that direction from the crate.
  int of(Kind kind, Spot spot, Direction toPusher) const {
    return tableOf(kind).bySide[spot][indexOf(toPusher)];
  }
  // With the pusher on the best side.
  int of(Kind kind, Spot spot) const { return tableOf(kind).least[spot]; }

  // For a forward problem. Nothing if no goal can be reached afterwards.
  std::optional<int> wasteOf(Kind kind, Push push) const;

 private:
  struct Table {
    SpotMap<std::array<int, kDirections.size()>> bySide;
    SpotMap<int> least;
  };

  const Table& tableOf(Kind kind) const { return tables_[indexOf(kind) - 1]; }

  const Maze& maze_;
  std::vector<Table> tables_;
  int leastPushes_ = 0;
};

}  // namespace nudge::crates
