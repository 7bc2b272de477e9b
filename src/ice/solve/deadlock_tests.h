#pragma once

#include "ice/rules/level.h"

namespace nudge::ice {

// Quick tests for states that cannot be won. They are never wrong, but miss most.
class DeadlockTests {
 public:
  explicit DeadlockTests(const Level& level);

  // Whether a seal is stuck on dust for good, or a nest has no penguin left to fill it.
  bool isLost(const State& state) const;

 private:
  using ItemSet = unsigned;
  static constexpr ItemSet setOf(Item item) { return 1U << static_cast<unsigned>(item); }

  ItemSet itemsLeft(const State& state) const;

  const Level& level_;
  std::array<int, kHueNames.size()> nests_{};
  bool killsFromAfar_ = false;  // By a teleport's landing, or by sinking a nest.
};

}  // namespace nudge::ice
