#pragma once

#include <chrono>

#include "library/store/store.h"
#include "ui/shell/screen.h"

namespace nudge::ui {

// Stands in for the board at launch, while another program has locked the player's progress.
class WaitingScreen final : public Screen {
 public:
  explicit WaitingScreen(const Store& store) : store_(store) {}

  void draw(Gui& gui) override;
  Commands commands() override;
  void onGesture(const Gesture& /*gesture*/) override {}
  Viewport* viewport() override { return nullptr; }
  // Until the lock is gone, or the player or the screen has waited long enough.
  bool busy() const override;

 private:
  using Clock = std::chrono::steady_clock;

  const Store& store_;
  Clock::time_point givesUpAt_ = Clock::now() + std::chrono::seconds(10);
};

}  // namespace nudge::ui
