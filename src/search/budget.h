#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>

#include "search/work_meter.h"

namespace nudge {

// Tells a search when to stop: after some time, after some work, or when it is cancelled.
//
// A branch is a budget for one part of a search. It shares its parent's meter, so what it spends
// the parent has spent too, and it ends no later than the parent does.
//
// Any thread may call cancel() and branchForThread(). The rest is for the thread that searches.
class Budget {
 public:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;

  // Whichever is reached first ends the budget.
  struct Limit {
    Seconds time = Seconds::max();
    std::uint64_t work = UINT64_MAX;

    Limit doubled() const {
      return {time == Seconds::max() ? time : 2 * time,
              work > UINT64_MAX / 2 ? UINT64_MAX : 2 * work};
    }
  };

  Budget() = default;
  explicit Budget(Limit limit) : Budget(nullptr, nullptr, limit, UINT64_MAX) {}

  Budget branch(Limit limit) const { return {this, meter_, limit, workLeft()}; }
  // A branch with one of this many equal parts of the time and the work that are left.
  Budget share(std::size_t parts) const { return share(1, parts); }
  Budget share(std::size_t taken, std::size_t parts) const;
  // A branch with a meter of its own. runOnThreads() makes these, and charges them to the parent.
  Budget branchForThread(std::uint64_t work) const {
    return {this, nullptr, {.work = work}, UINT64_MAX};
  }

  // A branch for a step that cannot be taken up again. It may go on after this budget's work is
  // used up, but not after its time.
  Budget branchBeyondWork(std::uint64_t work) const {
    return {this, meter_, {.work = work}, UINT64_MAX};
  }

  // For the parts of a search that do work but do not decide when to stop.
  WorkMeter& meter() const { return *meter_; }
  std::uint64_t workLeft() const;

  // Whether the search may go on. It is cheap enough for an inner loop, since it only looks once in
  // kWorkBetweenChecks units, by which a search can therefore overrun its limit.
  bool allowsMore() { return meter_->reading() < nextCheck_ || check(); }
  bool spend(std::uint64_t work = 1) {
    meter_->charge(work);
    return allowsMore();
  }
  // Exact, but it reads the clock.
  bool exhausted() const;

  void cancel() { cancelled_ = true; }

  static constexpr std::uint64_t kWorkBetweenChecks = 2048;

 private:
  // Without `shared`, it counts on a meter of its own.
  Budget(const Budget* parent, WorkMeter* shared, Limit limit, std::uint64_t mostWork);

  bool cancelled() const { return cancelled_ || (parent_ != nullptr && parent_->cancelled()); }
  bool check();

  const Budget* parent_ = nullptr;
  WorkMeter ownMeter_;
  WorkMeter* meter_ = &ownMeter_;
  Clock::time_point deadline_ = Clock::time_point::max();
  std::uint64_t lastReading_ = UINT64_MAX;  // The budget ends when the meter gets here.
  std::uint64_t nextCheck_ = kWorkBetweenChecks;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace nudge
