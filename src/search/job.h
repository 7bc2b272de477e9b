#pragma once

#include <future>
#include <optional>
#include <utility>

#include "search/budget.h"

namespace nudge {

// Work on a thread of its own. Destroying the job cancels it and waits for it to notice.
template <class Result>
class Job {
 public:
  // `work` takes a Budget, and must own whatever else it uses.
  template <class Work>
  explicit Job(Work work)
      : result_(std::async(std::launch::async, std::move(work), std::ref(budget_))) {}
  ~Job() { stop(); }
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  // The result still comes: whatever the work has by then.
  void stop() { budget_.cancel(); }

  // Hands over the result, once, when it is ready.
  std::optional<Result> take() {
    if (!result_.valid() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
      return std::nullopt;
    return result_.get();
  }

 private:
  Budget budget_;
  std::future<Result> result_;  // Last, so that it waits for the thread before the budget goes.
};

}  // namespace nudge
