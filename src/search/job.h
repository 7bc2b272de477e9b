#pragma once

#include <future>
#include <optional>
#include <utility>

#include "search/budget.h"
#include "search/out_of_memory.h"

namespace nudge {

// Work on a thread of its own. Destroying the job cancels it and waits for it to notice.
template <class Result>
class Job {
 public:
  // `work` takes a Budget, and must own whatever else it uses.
  template <class Work>
  explicit Job(Work work, Result ifOutOfMemory = {})
      : ifOutOfMemory_(std::move(ifOutOfMemory)),
        result_(std::async(kOnThreadIfPossible, std::move(work), std::ref(budget_))) {}
  ~Job() { stop(); }
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  // The result still comes: whatever the work has by then.
  void stop() { budget_.cancel(); }

  // Hands over the result, once, when it is ready.
  std::optional<Result> take() {
    if (!result_.valid()) return std::nullopt;
    const std::future_status status = result_.wait_for(std::chrono::seconds(0));
    if (status == std::future_status::timeout) return std::nullopt;
    std::future<Result> ended = std::move(result_);
    // It got no thread, and must not hold up the caller's.
    if (status == std::future_status::deferred) return std::move(ifOutOfMemory_);
    return unlessOutOfMemory([&] { return ended.get(); }, std::move(ifOutOfMemory_));
  }

 private:
  Budget budget_;
  Result ifOutOfMemory_;
  std::future<Result> result_;  // Last, so that it waits for the thread before the budget goes.
};

}  // namespace nudge
