#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "puzzle/answer.h"
#include "search/budget.h"

namespace nudge {

class Trace;
template <class Result>
class Job;

// Runs a search without holding up the caller for more than part of a frame: most finish inside
// the constructor, and the rest start over on a thread. Destroying the task cancels it.
class Task {
 public:
  enum class Recording : bool { Off, On };

  struct Result {
    Answer answer;
    std::shared_ptr<const Trace> trace;
    double seconds = 0;
  };

  static constexpr Budget::Limit kPartOfFrame{std::chrono::milliseconds(5)};

  explicit Task(Search search, Recording recording = Recording::Off,
                Budget::Limit onCallingThread = kPartOfFrame);
  ~Task();
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;

  // Hands over the result, once, when it is ready.
  std::optional<Result> take();

 private:
  std::optional<Result> result_;
  std::unique_ptr<Job<Result>> background_;
};

}  // namespace nudge
