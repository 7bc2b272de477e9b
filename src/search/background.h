#pragma once

#include <future>
#include <list>
#include <memory>
#include <mutex>
#include <thread>

#include "search/budget.h"
#include "search/threads.h"

namespace nudge {

// Runs jobs on threads of their own, and wakes the window when one has ended. Code starts its jobs
// through a Latest. Tests override the virtual functions, to decide when and how long jobs run.
class Background {
 public:
  struct Job {
    Budget budget;
    std::packaged_task<void(Budget&)> work;
    std::atomic<bool> hasEnded = false;
  };

  virtual ~Background() { Background::finish(); }

  virtual void run(const std::shared_ptr<Job>& job);
  // Cancels every job, and waits until each has noticed.
  virtual void finish();
  virtual bool busy() const;
  // How long a search may hold up a frame before it is started again as a job.
  virtual Budget::Limit limitOnTheSpot() const { return {std::chrono::milliseconds(5)}; }
  virtual std::size_t threadsForSolver() const { return coreCount(); }

  // `wake` is called on any thread, and never after it has been replaced.
  void setWake(std::function<void()> wake);
  // Any thread may call this, to say that it has something new to show.
  void wake();

 private:
  std::mutex mutex_;  // For wake_.
  std::function<void()> wake_;
  std::list<std::pair<std::shared_ptr<Job>, std::jthread>> running_;
};

}  // namespace nudge
