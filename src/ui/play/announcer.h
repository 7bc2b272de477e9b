#pragma once

#include "ui/play/cards.h"

namespace nudge::ui {

// Sounds what has just happened in a level, and notes what the player is told of it for scripts.
class Announcer {
 public:
  explicit Announcer(const LevelInPlay& level)
      : cursor_(level.timeline().history().cursor()), pushes_(level.game().score().pushes) {}

  // Call once a frame. A prompt gives way to a notice on the board.
  void follow(const CardSource& source, bool showsNotice);

 private:
  std::size_t cursor_;
  std::uint32_t pushes_;
  bool hadSelection_ = false;
  bool hadJustLearned_ = false;
  std::string advice_;
  std::string prompt_;
};

}  // namespace nudge::ui
