#pragma once

#include <memory>
#include <vector>

#include "puzzle/game.h"

namespace nudge {

template <class Result>
class Job;

// Finds a level's dead cells on another thread.
class DeadCells {
 public:
  explicit DeadCells(const Game& start);
  ~DeadCells();

  // Call every frame.
  void update();
  bool busy() const { return job_ != nullptr; }
  // Empty until they have been found.
  const std::vector<Cell>& all() const { return cells_; }

 private:
  std::unique_ptr<Job<std::vector<Cell>>> job_;
  std::vector<Cell> cells_;
};

}  // namespace nudge
