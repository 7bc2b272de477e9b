#pragma once

#include <list>

#include "search/task_monitor.h"
#include "workspace/open_collection.h"

namespace nudge {

class BackgroundTasks;

// Long work, such as an import, that goes on while the player does something else.
class BackgroundTask {
 public:
  // What is left to do on the window's thread. It returns a sentence on how it all went.
  using Conclusion = std::function<std::string(BackgroundTasks&)>;
  // The work must own all that it uses apart from the store, and may throw InputError.
  using Work = std::function<Conclusion(const TaskMonitor&)>;

  // With a `duration`, that is how long it takes at most, and it reports no progress of its own.
  BackgroundTask(Background& background, std::string title, Work work,
                 std::optional<Budget::Seconds> duration);

  const std::string& title() const { return title_; }
  bool isTimed() const { return duration_.has_value(); }
  std::size_t done() const { return done_; }
  std::size_t total() const { return total_; }
  // From 0 to 1.
  float share() const;

  // What it has done so far is kept, and it still comes to a conclusion.
  void cancel() { conclusion_.stop(); }
  std::optional<Conclusion> take() { return conclusion_.take(); }

 private:
  std::string title_;
  std::optional<Budget::Seconds> duration_;
  Budget::Clock::time_point begun_ = Budget::Clock::now();
  std::atomic<std::size_t> done_ = 0;
  std::atomic<std::size_t> total_ = 0;
  Latest<Conclusion> conclusion_;
};

inline BackgroundTask::Conclusion saying(std::string sentence) {
  return [sentence = std::move(sentence)](BackgroundTasks&) { return sentence; };
}

// The tasks that are running. Each stays until it has ended, as its thread reports to it.
class BackgroundTasks {
 public:
  struct Report {
    std::string text;  // May be empty.
    bool isFailure = false;
  };

  BackgroundTasks(Background& background, Store& store, OpenCollection& current)
      : background_(background), store_(store), current_(current) {}
  ~BackgroundTasks() { background_.finish(); }

  void start(std::string title, BackgroundTask::Work work,
             std::optional<Budget::Seconds> duration = {});
  std::list<BackgroundTask>& all() { return tasks_; }
  // Concludes those that have ended.
  std::vector<Report> conclude();
  // Stops them all and waits, as some only save at their conclusion. An export goes on to its end.
  std::vector<Report> close();

  // What tasks and their conclusions work with.
  Store& store() const { return store_; }
  OpenCollection& current() const { return current_; }
  bool isClosing() const { return isClosing_; }

 private:
  Background& background_;
  Store& store_;
  OpenCollection& current_;
  std::list<BackgroundTask> tasks_;
  bool isClosing_ = false;
};

}  // namespace nudge
