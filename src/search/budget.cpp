#include "search/budget.h"

namespace nudge {

bool Budget::check() {
  if (cancelled_ || Clock::now() >= deadline_) return false;
  reported_ += unreported_;
  unreported_ = 0;
  return true;
}

}  // namespace nudge
