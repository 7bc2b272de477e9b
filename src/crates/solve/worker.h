#pragma once

#include <memory>

#include "crates/solve/feature_strategy.h"
#include "search/budget.h"

namespace nudge::crates {

// What the threads of a portfolio share.
struct Commons {
  Commons(const Maze& maze, std::size_t tableBytes) : place(maze, tableBytes) {}

  MeetingPlace place;
  std::array<PatternStore, 2> patterns;  // By SearchMode.
  // Numbers for the searches that start again and again, so that no two are alike.
  std::atomic<std::uint32_t> races = 0;
  std::atomic<std::uint32_t> repairingRaces = 0;
  std::atomic<std::uint32_t> restarts = 0;
  std::atomic<std::uint32_t> stockings = 0;

  // The memory for what grows as the workers search, and how much of it they have taken.
  std::size_t bytesAllowed = 0;
  std::atomic<std::size_t> bytesTaken = 0;
  std::atomic<std::size_t> workersLeft = 0;
};

// A strategy that a worker is to run, with its share of that worker's turns.
struct Lane {
  enum class Method : std::uint8_t {
    Bidirectional,
    Features,
    // Feature-space searches in ever different styles, each for a limited time.
    Restarts,
    // The same with longer turns, and in styles that first bring all the crates into the basin.
    Stocking,
    Relay,
    RepairingRelay,
  };

  bool repeats() const { return method >= Method::Restarts; }

  Method method = Method::Features;
  std::uint64_t share = 0;
  SearchMode mode = SearchMode::Push;  // `mode` and `style` are for Method::Features.
  FeatureStrategy::Style style{};
};
using Assignment = std::vector<Lane>;

// The strategies that take turns on one thread. Turns are measured in work, not time, so a worker
// that is alone does the same on every machine.
class Worker {
 public:
  // The tables that are as large as the maze, whatever the search has done so far.
  static std::size_t leastBytes(const Maze& maze, const Assignment& lanes);

  Worker(const Maze& maze, Commons& commons, const Assignment& lanes);
  ~Worker() { commons_.bytesTaken -= bytesTaken_; }
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  // Still Running if the budget or the memory has run out.
  Strategy::Status run(Budget& budget);
  std::uint64_t work() const { return meter_.reading(); }
  bool isOutOfMemory() const { return members_.empty(); }
  // The first feature-space search of its assignment, unless that has been dropped.
  const FeatureStrategy* traced() const { return traced_; }

 private:
  struct Member {
    Lane lane;
    std::unique_ptr<Strategy> strategy;  // Made at its first turn, which an easy level never gives.
    std::uint64_t work = 0;
    std::uint64_t restartAt = UINT64_MAX;  // The work at which a fresh strategy replaces it.
  };

  Strategy::Status takeTurn(Member& member);
  void start(Member& member);
  std::unique_ptr<FeatureStrategy> featureStrategy(SearchMode mode,
                                                   const FeatureStrategy::Style& style);
  void keepWithinMemory();
  // One that repeats starts afresh at its next turn.
  void drop(Member& member);

  Commons& commons_;
  WorkMeter meter_;  // Its own, as it can outlive a budget.
  SearchProblem forwardProblem_;
  SearchProblem backwardProblem_;
  DeadlockLearner forward_;
  DeadlockLearner backward_;
  std::vector<Member> members_;
  const FeatureStrategy* traced_ = nullptr;
  std::size_t bytesTaken_ = 0;
};

}  // namespace nudge::crates
