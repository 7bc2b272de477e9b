#include "search/budget.h"

#include <algorithm>

namespace nudge {

Budget::Budget(const Budget* parent, WorkMeter* shared, Limit limit, std::uint64_t mostWork)
    : parent_(parent), meter_(shared != nullptr ? shared : &ownMeter_) {
  const std::uint64_t reading = meter_->reading();
  lastReading_ = reading + std::min({limit.work, mostWork, UINT64_MAX - reading});
  nextCheck_ = reading + kWorkBetweenChecks;
  if (limit.time != Seconds::max())
    deadline_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(limit.time);
  if (parent != nullptr) deadline_ = std::min(deadline_, parent->deadline_);
}

Budget Budget::share(std::size_t taken, std::size_t parts) const {
  const double fraction = static_cast<double>(taken) / static_cast<double>(parts);
  const Seconds time = deadline_ == Clock::time_point::max()
                           ? Seconds::max()
                           : Seconds(deadline_ - Clock::now()) * fraction;
  return branch({time, workLeft() / parts * taken});
}

std::uint64_t Budget::workLeft() const {
  return lastReading_ - std::min(lastReading_, meter_->reading());
}

bool Budget::exhausted() const {
  return workLeft() == 0 || cancelled() || Clock::now() >= deadline_;
}

bool Budget::check() {
  if (exhausted()) return false;
  nextCheck_ = meter_->reading() + kWorkBetweenChecks;
  return true;
}

}  // namespace nudge
