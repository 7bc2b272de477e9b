#pragma once

#include <optional>

#include "ui/shell/shell.h"

namespace nudge::ui {

// Keeps the window open until the player's progress is saved, or they say that it need not be.
class Quitting {
 public:
  explicit Quitting(Shell& shell) : shell_(shell) {}

  void begin();
  // For when there is nobody to ask, as on a signal.
  void atOnce() {
    isDone_ = true;
    asksAt_.reset();
  }
  // Call every frame.
  void update();

  bool isUnderWay() const { return asksAt_ || !question_.expired(); }
  std::optional<double> asksAt() const { return asksAt_; }
  bool isDone() const { return isDone_; }

 private:
  void ask();

  Shell& shell_;
  std::optional<double> asksAt_;
  std::weak_ptr<Sheet> question_;
  std::weak_ptr<Sheet> exported_;
  bool isDone_ = false;
};

}  // namespace nudge::ui
