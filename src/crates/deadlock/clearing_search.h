#pragma once

#include <deque>

#include "crates/deadlock/detector.h"
#include "crates/deadlock/push_lister.h"
#include "crates/state/potential.h"

namespace nudge::crates {

// Plays an easier game, in which a crate vanishes as soon as it could get to a target without any
// waste. Being rid of a crate never hurts, so that is no choice to search over, and the countless
// orders of harmless pushes collapse into one. A position that cannot be cleared is lost, and no
// solution wastes less than the clearing does.
class ClearingSearch {
 public:
  enum class Status : std::uint8_t { Searching, Cleared, Stuck };

  ClearingSearch(const SearchProblem& problem, DeadlockDetector& detector,
                 std::size_t corralPositions)
      : problem_(problem), detector_(detector), corralPositions_(corralPositions) {}

  // Until this is called, no push is wasteful. Those that are not `charged` stay free, so the
  // results of searches that share out the pushes can be added up. A pull counts as the push that
  // it undoes.
  void charge(const Potential& potential, const SpotMap<Ways>& charged);
  void startFrom(std::span<const Spot> crates, std::span<const Spot> pushers);
  // Looks at one more position. It stops taking crates away when the meter reads `stopAt`.
  void advance(std::uint64_t stopAt = UINT64_MAX);

  Status status() const { return status_; }
  int leastWaste() const { return static_cast<int>(waste_); }
  // The position with the fewest crates off their targets so far.
  const std::vector<Spot>& furthest() const { return furthest_; }
  std::uint64_t keyOfFurthest() const { return keyOfFurthest_; }
  // To get to the last position, besides those that took a crate away.
  Pushes pushesMade() const;
  std::size_t bytes() const;
  SearchMode mode() const { return problem_.mode(); }

 private:
  struct Waiting {
    PositionPool::Index crates;
    MacroMove push;
  };
  struct Charges {
    SpotMap<std::array<std::uint8_t, kDirections.size()>> wastes;
    SpotMap<Ways> freeWays;
  };
  static constexpr PositionPool::Index kStart = 0;
  static constexpr std::uint8_t kHopeless = UINT8_MAX;

  void visit(const Waiting& next, std::uint64_t stopAt);
  std::size_t removeDeliverable(std::uint64_t stopAt);
  void enqueue(std::size_t waste, std::size_t misplaced, const Waiting& waiting);

  const SearchProblem& problem_;
  const Maze& maze_ = problem_.maze();
  DeadlockDetector& detector_;
  std::size_t corralPositions_;
  SearchState state_ = problem_.emptyState();
  MacroMoveGenerator generator_{maze_};
  PushLister lister_{problem_};
  std::vector<Charges> charges_;  // By kind.

  // By waste, and then by the crates that are left.
  std::vector<std::vector<std::vector<Waiting>>> queue_;
  std::size_t waste_ = 0;
  std::size_t queued_ = 0;
  PositionPool pool_{maze_.crates().size()};
  std::deque<Waiting> cameBy_;  // For each position of the pool.
  KeyTable seen_;
  std::size_t fewest_ = 0;
  std::vector<Spot> furthest_;
  std::uint64_t keyOfFurthest_ = 0;
  Status status_ = Status::Stuck;
};

}  // namespace nudge::crates
