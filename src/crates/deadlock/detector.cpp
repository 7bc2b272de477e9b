#include "crates/deadlock/detector.h"

namespace nudge::crates {

bool DeadlockDetector::skipsCorrals() const {
  constexpr std::size_t kLargestFloor = 2500;
  return problem_.maze().pushers().size() > 1 || problem_.maze().size() > kLargestFloor;
}

bool DeadlockDetector::losesAtOnce(const SearchState& state, Spot crate) {
  return problem_.isDead(state.kindAt(crate), crate) || freezer_.loses(state, crate);
}

std::optional<DeadlockDetector::Finding> DeadlockDetector::afterMoving(const SearchState& state,
                                                                       Spot crate,
                                                                       std::size_t positionLimit) {
  if (problem_.isDead(state.kindAt(crate), crate))
    return Finding{Cause::DeadCell, {&state.crates()[state.crateAt(crate)], 1}};
  if (losesAtOnce(state, crate))
    return Finding{Cause::Frozen, freezer_.frozenAround(state, {&crate, 1})};
  if (const auto crates = matcher_.unmatched(state); !crates.empty())
    return Finding{Cause::TooFewGoals, crates};
  if (skipsCorrals()) return std::nullopt;
  if (const auto crates = corrals_.deadlockedCorral(state, crate, positionLimit); !crates.empty())
    return Finding{Cause::Corral, crates};
  return std::nullopt;
}

}  // namespace nudge::crates
