#pragma once

#include "puzzle/answer.h"
#include "puzzle/setup.h"

namespace nudge {

template <class Result>
class Job;

// Finds out on another thread whether a level that is being edited can be solved.
class SolvabilityWatch {
 public:
  struct Finding {
    Verdict verdict = Verdict::GaveUp;
    Score score;  // Of the solution, which need not be the shortest.
  };

  SolvabilityWatch();
  ~SolvabilityWatch();

  // For each change. Null for a level that cannot be played.
  void watch(std::shared_ptr<const Setup> setup);
  // Call every frame.
  void update();

  bool busy() const { return job_ || waiting_; }
  // Nothing while it is busy, or has nothing to look at.
  const std::optional<Finding>& finding() const { return finding_; }

 private:
  std::shared_ptr<const Setup> waiting_;
  std::unique_ptr<Job<Finding>> job_;
  bool jobIsOutOfDate_ = false;
  std::optional<Finding> finding_;
};

}  // namespace nudge
