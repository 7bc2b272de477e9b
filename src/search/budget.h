#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>

namespace nudge {

// Tells a search when to stop.
class Budget {
 public:
  using Clock = std::chrono::steady_clock;

  Budget() = default;
  explicit Budget(std::chrono::duration<double> time)
      : deadline_(Clock::now() + std::chrono::duration_cast<Clock::duration>(time)) {}

  // For another thread or a part of the work: it ends when this does, and can be cancelled alone.
  Budget branch(Clock::duration time = Clock::duration::max()) const { return Budget(this, time); }

  // A branch with one of this many equal parts of what is left.
  Budget share(std::size_t parts) const;
  // A branch that ends once this much has been spent, and so at the same point on every machine.
  Budget branchForWork(std::uint64_t work) const { return {this, Clock::duration::max(), work}; }

  // Reports `work` more cells or states visited, and says whether the search may go on. Only the
  // searching thread calls it. It is cheap enough for an inner loop.
  bool spend(std::uint64_t work = 1) {
    unreported_ += work;
    return unreported_ < kWorkBetweenChecks || check();
  }

  bool exhausted() const;
  void cancel() { cancelled_ = true; }

 private:
  static constexpr std::uint64_t kWorkBetweenChecks = 2048;

  Budget(const Budget* parent, Clock::duration time, std::uint64_t work = UINT64_MAX)
      : parent_(parent),
        deadline_(time == Clock::duration::max() ? Clock::time_point::max() : Clock::now() + time),
        workLeft_(work) {}

  bool check();

  const Budget* parent_ = nullptr;

  Clock::time_point deadline_ = Clock::time_point::max();
  std::uint64_t unreported_ = 0;
  std::atomic<std::uint64_t> workLeft_ = UINT64_MAX;

  std::atomic<bool> cancelled_ = false;
};

}  // namespace nudge
