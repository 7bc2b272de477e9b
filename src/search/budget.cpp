#include "search/budget.h"

namespace nudge {

bool Budget::exhausted() const {
  return cancelled_ || workLeft_ == 0 || Clock::now() >= deadline_ ||
         (parent_ != nullptr && parent_->exhausted());
}

Budget Budget::share(std::size_t parts) const {
  Clock::time_point deadline = deadline_;
  for (const Budget* above = parent_; above != nullptr; above = above->parent_)
    deadline = std::min(deadline, above->deadline_);
  const Clock::duration time = deadline == Clock::time_point::max()
                                   ? Clock::duration::max()
                                   : (deadline - Clock::now()) / static_cast<Clock::rep>(parts);
  return {this, time, workLeft_ / parts};
}

bool Budget::check() {
  workLeft_ -= std::min<std::uint64_t>(workLeft_, unreported_);
  if (exhausted()) return false;
  unreported_ = 0;
  return true;
}

}  // namespace nudge
