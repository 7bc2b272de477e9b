#pragma once

#include "crates/assist/subproblem.h"
#include "search/budget.h"

namespace nudge::crates {

// Proves a subproblem impossible by finding a Zone in which it is. The cause is mostly a few crates
// in one narrow place, which a search of the whole floor would prove again for every way of moving
// all the others. It tries ever larger zones round the task's ends and the crates near them.
class ZoneProver {
 public:
  explicit ZoneProver(const Subproblem& subproblem);

  // Goes on for at least this much work, or until it has tried every zone.
  bool provesImpossible(std::uint64_t work, Budget& budget);

 private:
  const Subproblem& subproblem_;
  SpotMap<bool> live_;
  std::vector<Spot> centres_;
  std::size_t tried_ = 0;
};

}  // namespace nudge::crates
