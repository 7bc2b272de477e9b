#pragma once

#include <memory>

#include "puzzle/planner.h"

namespace nudge {

// Runs a TargetSearch on another thread, and hands over what it finds as it comes. Destroying it
// cancels.
class TargetFinder {
 public:
  explicit TargetFinder(TargetSearch search);
  ~TargetFinder();
  TargetFinder(const TargetFinder&) = delete;
  TargetFinder& operator=(const TargetFinder&) = delete;

  std::vector<Target> takeFound();
  // Whether the last found have been taken.
  bool finished() const { return finished_; }

 private:
  struct Work;

  std::unique_ptr<Work> work_;
  bool finished_ = false;
};

}  // namespace nudge
