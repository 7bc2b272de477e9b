#include "crates/deadlock/detector.h"

namespace nudge::crates {

bool DeadlockDetector::local() const {
  constexpr std::size_t kLargestFloor = 2500;
  return quest_.maze().pushers().size() > 1 || quest_.maze().size() > kLargestFloor;
}

bool DeadlockDetector::losesAtOnce(const Yard& yard, Spot crate) {
  return quest_.isDead(yard.kindAt(crate), crate) || freezer_.loses(yard, crate);
}

std::optional<DeadlockDetector::Finding> DeadlockDetector::afterMoving(const Yard& yard, Spot crate,
                                                                       std::size_t patience) {
  if (quest_.isDead(yard.kindAt(crate), crate))
    return Finding{Cause::DeadCell, {&yard.crates()[yard.crateAt(crate)], 1}};
  if (losesAtOnce(yard, crate))
    return Finding{Cause::Frozen, freezer_.frozenAround(yard, {&crate, 1})};
  if (const auto crates = matcher_.unmatched(yard); !crates.empty())
    return Finding{Cause::TooFewGoals, crates};
  if (local()) return std::nullopt;
  if (const auto crates = corrals_.closedCorral(yard, crate, patience); !crates.empty())
    return Finding{Cause::Corral, crates};
  return std::nullopt;
}

}  // namespace nudge::crates
