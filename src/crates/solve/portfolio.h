#pragma once

#include <memory>

#include "crates/solve/worker.h"
#include "puzzle/advisor.h"

namespace nudge::crates {

// The solver's strategies, dealt out among its threads.
class Portfolio final : public PausedSearch {
 public:
  // In a larger maze, one step of a strategy outlasts the time in which a cancel has to take
  // effect.
  static bool canTake(const Maze& maze) { return maze.size() * maze.crates().size() <= 600'000; }

  // `bytes` is for all the threads together. If that is tight, there are fewer of them.
  Portfolio(Maze maze, std::size_t threads, std::size_t bytes);

  // Still Running if the budget or the memory has run out. In the first case, another call goes on
  // from where this one stopped.
  Strategy::Status run(Budget& budget);
  bool isOutOfMemory() const { return commons_.workersLeft == 0; }

  const Maze& maze() const { return maze_; }
  // For when the level is Solved. The solution is tidied, which is charged to `budget`. Nothing
  // but maze() may be called afterwards.
  Course solution(Budget& budget);
  // The strategy that the debugger shows. Null if there is none, or it has been dropped.
  const FeatureStrategy* traced() const;

 private:
  Strategy::Status runWorker(std::size_t number, Budget& budget);

  Maze maze_;
  Commons commons_;
  std::vector<Assignment> assignments_;
  std::vector<std::unique_ptr<Worker>> workers_;  // Each is made by the thread that first runs it.
};

}  // namespace nudge::crates
