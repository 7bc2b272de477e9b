#pragma once

#include <memory>

#include "crates/solve/feature_strategy.h"
#include "search/budget.h"

namespace nudge::crates {

// The strategies that take turns on one thread. Turns are measured in work, not time, so a run is
// the same on every machine.
class Portfolio {
 public:
  // In a larger maze, one step of a strategy outlasts the time in which a cancel has to take
  // effect.
  static bool canTake(const Maze& maze) { return maze.size() * maze.crates().size() <= 600'000; }

  // What a portfolio's tables take before its first position, with all the strategies that it can
  // have.
  static std::size_t leastBytes(const Maze& maze);

  // It starts empty, until addStrategies() or addBidirectionalSearch() is called.
  Portfolio(const SearchProblem& forward, const SearchProblem& backward, std::size_t bytes);

  // The strategies are dealt out among `portfolios`, of which this is number `index`.
  void addStrategies(std::size_t index, std::size_t portfolios);
  // Only the strategy that finds the fewest pushes.
  void addBidirectionalSearch();

  // Still Running if the budget or the memory has run out. The budget's meter has to be the one
  // that the problems charge.
  Strategy::Status run(const Budget& budget);
  bool isOutOfMemory() const { return members_.empty(); }
  const Pushes& solution() const { return *frontiers_.solution(); }
  // The strategy that the debugger shows. Null if this portfolio never had it, or has dropped it.
  const FeatureStrategy* traced() const { return traced_; }

 private:
  struct Member {
    std::unique_ptr<Strategy> strategy;
    std::uint64_t share;
    std::uint64_t work = 0;
    std::uint64_t restartAt = UINT64_MAX;  // The work at which a fresh strategy replaces it.
  };

  std::unique_ptr<FeatureStrategy> makeStrategy(SearchMode mode,
                                                const FeatureStrategy::Style& style);
  void restart(Member& member);
  void keepWithinMemory();

  DeadlockTable forward_;
  DeadlockTable backward_;
  std::size_t bytes_;
  Frontiers frontiers_;
  // The start and the solved position, so that a search that gets all the way meets the other end.
  std::array<SearchTree, 2> ends_;
  std::vector<Member> members_;
  const FeatureStrategy* traced_ = nullptr;
  std::uint32_t restartSeed_ = 0;
  std::uint32_t restarts_ = 0;
};

}  // namespace nudge::crates
