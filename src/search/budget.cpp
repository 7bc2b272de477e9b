#include "search/budget.h"

namespace nudge {

bool Budget::exhausted() const {
  return cancelled_ || Clock::now() >= deadline_ || (parent_ != nullptr && parent_->exhausted());
}

bool Budget::check() {
  if (exhausted()) return false;
  unreported_ = 0;
  return true;
}

}  // namespace nudge
