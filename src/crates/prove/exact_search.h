#pragma once

#include <deque>

#include "crates/deadlock/detector.h"
#include "crates/deadlock/push_lister.h"
#include "crates/state/course.h"
#include "crates/state/min_cost_matching.h"
#include "search/bucket_queue.h"
#include "search/budget.h"

namespace nudge::crates {

// Finds the cheapest course, or proves that none beats a given price.
//
// It is A* under the minimum matching. Where it can, it searches from both ends, as BAE*
// (Sadhukhan, 2013): a position's priority also counts how much dearer it was to get to than the
// matching from its own end says. The mean of the two lowest priorities is then a lower bound.
class ExactSearch {
 public:
  using Price = Objective::Price;

  enum class Ties : bool { Broken, Ignored };

  // Beyond this, its tables take longer to make than a cancel may.
  static bool canTake(const Maze& maze) { return maze.size() * maze.crates().size() <= 150'000; }
  // For those tables, and the ones of a PushBound.
  static std::size_t leastBytes(const Maze& maze) {
    return maze.size() * (1500 + 4 * maze.crates().size() + 100 * maze.kindLimit());
  }

  ExactSearch(const Maze& maze, const Objective& objective, Ties ties, WorkMeter& meter);

  // Goes on until it has found a cheaper course, has proved that there is none, or the budget or
  // the `bytes` have run out. `toBeat` may only fall from call to call.
  std::optional<Course> run(Price toBeat, std::size_t bytes, Budget& budget);

  bool hasProved(Price price) const;
  // Of the metric, for any course that is cheaper than the last `toBeat`.
  std::uint32_t lowerBound() const;
  std::size_t bytes() const { return forward_.bytes() + backward_.bytes(); }

 private:
  using Index = std::uint32_t;
  static constexpr Index kNone = UINT32_MAX;

  struct Node {
    Price price = 0;
    Index parent = kNone;
    PositionPool::Index crates = kNone;  // Once it has been expanded.
    Footing footing;
  };

  struct Side {
    Side(const Maze& maze, SearchMode mode, WorkMeter& meter);
    std::size_t bytes() const;

    SearchProblem problem;
    DeadlockDetector detector{problem};
    PushLister lister{problem};
    MinCostMatching matching;
    std::deque<Node> nodes;
    PositionPool crates;
    KeyTable cheapest;
    BucketQueue queue;
    Price floor = 0;  // No node that waits has a lower priority.
  };

  Side& otherThan(const Side& side) { return &side == &forward_ ? backward_ : forward_; }
  Price counted(Price price) const;
  void expand(Side& side, Index index);
  bool visit(Side& side, Index index);
  Course courseTo(const Side& side, Index last) const;
  void offer(Side& side, Node node);
  Price estimate(Side& side, const Footing& footing);
  void meet(Side& side, Index index, std::uint64_t key, std::uint32_t walk);
  void keep(Price price, Index forward, Index backward);

  const Maze& maze_;
  Objective objective_;
  Ties ties_;
  bool byRegions_;  // For the pushes alone, positions that differ by a walk are one.
  bool isTwoWay_;
  SearchState state_;
  Side forward_;
  Side backward_;
  std::vector<std::pair<Act, Price>> options_;
  Price toBeat_ = UINT64_MAX / 2;
  bool hasTriedEverything_ = false;
  std::optional<Course> found_;
};

}  // namespace nudge::crates
