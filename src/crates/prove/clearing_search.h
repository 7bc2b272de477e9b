#pragma once

#include "crates/deadlock/detector.h"
#include "crates/deadlock/push_lister.h"
#include "crates/state/potential.h"
#include "search/budget.h"

namespace nudge::crates {

// Finds the least waste in an easier game, in which a crate vanishes as soon as it could get to a
// target without any. Being rid of a crate never hurts, so that is no choice to search over, and
// the countless orders of harmless pushes collapse into one. No solution wastes less.
class ClearingSearch {
 public:
  // Pushes that are not `charged` are free, so the results of searches that share out the pushes
  // can be added up. A pull counts as the push that it undoes.
  ClearingSearch(const SearchProblem& problem, const Potential& potential,
                 const SpotMap<Ways>& charged);

  // Goes on until it is done, or the budget or the `bytes` have run out.
  void run(int enough, std::size_t bytes, Budget& budget);

  int leastWaste() const { return static_cast<int>(waste_); }
  bool isDone() const { return isDone_; }
  std::size_t bytes() const;
  SearchMode mode() const { return problem_.mode(); }

 private:
  struct Waiting {
    PositionPool::Index crates;
    MacroMove push;
  };
  static constexpr std::uint8_t kHopeless = UINT8_MAX;
  using Wastes = std::array<std::uint8_t, kDirections.size()>;

  void visit(const Waiting& next);
  void enqueue(std::size_t waste, std::size_t misplaced, const Waiting& waiting);

  const SearchProblem& problem_;
  const Maze& maze_;
  SearchState state_;
  MacroMoveGenerator generator_;
  PushLister lister_;
  DeadlockDetector detector_;
  // By kind.
  std::vector<SpotMap<Wastes>> wastes_;
  std::vector<SpotMap<Ways>> freeWays_;

  // By waste, and then by the crates that are left.
  std::vector<std::vector<std::vector<Waiting>>> queue_;
  std::size_t waste_ = 0;
  std::size_t queued_ = 0;
  PositionPool pool_;
  KeyTable seen_;
  bool isDone_ = false;
};

}  // namespace nudge::crates
