#pragma once

#include "ice/rules/level.h"

namespace nudge::ice {

// Quick tests for states that cannot be won. They are never wrong, but miss most.
class DeadlockTests {
 public:
  explicit DeadlockTests(const Level& level);

  // The reason, as a sentence for the player; empty if it knows none.
  std::string_view whyLost(const State& state) const;

 private:
  using ItemSet = unsigned;
  static constexpr ItemSet setOf(Item item) { return 1U << static_cast<unsigned>(item); }

  ItemSet itemsLeft(const State& state) const;

  const Level& level_;
  std::array<int, kHueNames.size()> nests_{};
  bool killsFromAfar_ = false;  // By a teleport's landing, or by sinking a nest.
};

}  // namespace nudge::ice
