#pragma once

#include <deque>
#include <queue>

#include "crates/deadlock/detector.h"
#include "crates/state/position_pool.h"
#include "puzzle/answer.h"

namespace nudge::crates {

// Best-first search over single steps of every pusher, for levels on which they have to work
// together or get out of each other's way.
class MultiPusherSearch {
 public:
  // With `fewest` it is A*, and the first solution is the best. Without, it is greedy.
  MultiPusherSearch(Maze maze, std::optional<Preference> fewest, std::size_t bytes);

  // If it gives up as the budget ends, another call goes on. With `fewest`, the verdict is
  // Impossible once no solution can have fewer than `toBeat`.
  Answer run(Budget& budget, std::uint32_t toBeat = UINT32_MAX);
  // No solution has fewer of what `fewest` counts.
  std::uint32_t lowerBound() const { return lowerBound_; }

 private:
  struct Node {
    std::uint32_t parent = 0;
    Score cost;
    Spot from = Spot::Wall;
    Locks locked = Locks::None;
    Direction direction{};
  };
  using Queued = std::pair<std::uint32_t, std::uint32_t>;  // A priority and a node.

  std::size_t bytes() const;
  void step(std::uint32_t index, Spot& pusher, Direction direction);
  void offer(const Node& node);
  Moves movesTo(std::uint32_t last) const;

  Maze maze_;
  std::optional<Preference> fewest_;
  std::size_t mostBytes_;
  WorkMeter meter_;  // Its own, as it can outlive a budget.
  SearchProblem problem_{maze_, SearchMode::Push, meter_};
  DeadlockDetector detector_{problem_};
  SearchState state_ = problem_.emptyState();
  std::vector<Spot> pushers_ = maze_.pushers();
  std::deque<Node> nodes_;
  PositionPool storedPushers_{pushers_.size()};
  PositionPool storedCrates_{maze_.crates().size()};
  KeyTable cheapest_;
  std::priority_queue<Queued, std::deque<Queued>, std::greater<>> queue_;
  std::uint32_t lowerBound_ = 0;
};

}  // namespace nudge::crates
