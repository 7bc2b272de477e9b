#pragma once

#include <deque>

#include "ui/input/clock.h"
#include "workspace/workspace.h"

// What tests put in the place of the clock and of threads, so that every run goes the same way.
namespace nudge::test {

// Time passes only when the window has nothing else to do, and then all at once.
class SteppedClock final : public ui::Clock {
 public:
  double now() const override { return now_; }
  double timeOf(const SDL_Event& /*event*/) const override { return now_; }
  std::chrono::system_clock::time_point date() const override {
    using namespace std::chrono;
    return sys_days(2027y / January / 4) + 12h + round<microseconds>(duration<double>(now_));
  }
  void idleUntil(double time) override { now_ = std::max(now_, time); }

 private:
  double now_ = 1000;
};

// Runs each job on the calling thread, and ends it after some work instead of some time.
class InlineBackground final : public Background {
 public:
  // While jobs are held, they wait for runNext().
  enum class Jobs : bool { AtOnce, Held };

  explicit InlineBackground(Jobs jobs = Jobs::AtOnce, std::uint64_t work = UINT64_MAX)
      : jobs_(jobs), work_(work) {}

  void run(const std::shared_ptr<Job>& job) override {
    waiting_.push_back(job);
    if (jobs_ == Jobs::AtOnce) runNext();
  }
  void finish() override {
    for (const auto& job : waiting_) job->budget.cancel();
    runAll();
  }
  bool busy() const override { return !waiting_.empty(); }
  Budget::Limit limitOnTheSpot() const override { return {.work = workOnTheSpot}; }
  std::size_t threadsForSolver() const override { return 1; }

  void runNext() {
    const std::shared_ptr<Job> job = waiting_.front();
    waiting_.pop_front();
    Budget limited = job->budget.branch({.work = work_});
    std::exchange(job->work, {})(limited);
    job->hasEnded = true;
    wake();
  }
  void runAll() {
    while (busy()) runNext();
  }

  std::uint64_t workOnTheSpot = 0;

 private:
  Jobs jobs_;
  std::uint64_t work_;
  std::deque<std::shared_ptr<Job>> waiting_;
};

// Holds the background of a BareWorkspace, which has to be made first.
struct HeldJobs {
  InlineBackground held{InlineBackground::Jobs::Held};
};

// A workspace without a window, in which the coach and other jobs never get to run.
class BareWorkspace : private HeldJobs, public Workspace {
 public:
  explicit BareWorkspace(const std::filesystem::path& dataFolder) : Workspace(dataFolder, held) {
    held.workOnTheSpot = UINT64_MAX;
  }

  LevelInPlay& inPlay() { return *current().inPlay(); }
  // A frame, and long enough after the last for the history to be saved.
  void nextFrame() { advance(++seconds_, 0); }
  void finishSaving() {
    for (nextFrame(); !atRest(); nextFrame()) std::this_thread::yield();
  }
  void play(std::string_view moves, Assistance assistance = Assistance::None) {
    inPlay().edit([&](Timeline& timeline) {
      timeline.play(timeline.game().notation().read(moves).moves, assistance);
    });
    nextFrame();
  }

 private:
  double seconds_ = 0;
};

}  // namespace nudge::test
