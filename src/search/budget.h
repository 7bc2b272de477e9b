#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>

namespace nudge {

// Tells a search when to stop, and other threads how far it has got.
class Budget {
 public:
  using Clock = std::chrono::steady_clock;

  Budget() = default;
  explicit Budget(Clock::duration time) : deadline_(Clock::now() + time) {}

  // Reports `work` more cells or states visited, and says whether the search may go on. Only the
  // searching thread calls it. It is cheap enough for an inner loop.
  bool spend(std::uint64_t work = 1) {
    unreported_ += work;
    return unreported_ < kWorkBetweenChecks || check();
  }

  void cancel() { cancelled_ = true; }
  std::uint64_t workDone() const { return reported_; }

 private:
  static constexpr std::uint64_t kWorkBetweenChecks = 2048;

  bool check();

  Clock::time_point deadline_ = Clock::time_point::max();
  std::uint64_t unreported_ = 0;
  std::atomic<std::uint64_t> reported_ = 0;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace nudge
