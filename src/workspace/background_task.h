#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "search/task_monitor.h"

namespace nudge {

template <class Result>
class Job;
class Workspace;

// Work that goes on in the background while the player does something else.
class BackgroundTask {
 public:
  // What is left to do on the window's thread. It returns a sentence on how it all went.
  using Conclusion = std::function<std::string(Workspace&)>;
  // It must own all that it uses, and may throw InputError.
  using Work = std::function<Conclusion(const TaskMonitor&)>;

  // With a `duration`, that is how long it takes at most, and it reports no headway of its own.
  BackgroundTask(std::string title, Work work, std::optional<Budget::Seconds> duration = {});
  ~BackgroundTask();

  const std::string& title() const { return title_; }
  bool isTimed() const { return duration_.has_value(); }
  std::size_t done() const { return done_; }
  std::size_t total() const { return total_; }
  // From 0 to 1.
  float share() const;

  // What it has done so far is kept, and it still comes to a conclusion.
  void cancel();
  std::optional<Conclusion> take();

 private:
  std::string title_;
  std::optional<Budget::Seconds> duration_;
  Budget::Clock::time_point begun_ = Budget::Clock::now();
  std::atomic<std::size_t> done_ = 0;
  std::atomic<std::size_t> total_ = 0;
  std::unique_ptr<Job<Conclusion>> job_;
};

inline BackgroundTask::Conclusion saying(std::string sentence) {
  return [sentence = std::move(sentence)](Workspace&) { return sentence; };
}

}  // namespace nudge
