#pragma once

#include "play/session/session.h"
#include "ui/sound/speaker.h"

namespace nudge::ui {

// Follows a session, and asks for the sound of whatever the player has just done.
class SoundCues {
 public:
  explicit SoundCues(const Session& session);

  void follow(const Session& session, Speaker& speaker);

 private:
  std::uint64_t revision_;
  std::size_t cursor_;
  std::uint32_t pushes_;
  bool hadSelection_ = false;
};

}  // namespace nudge::ui
