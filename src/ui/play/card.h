#pragma once

#include "ui/shell/dialogs.h"

namespace nudge::ui {

// A message under the board, with what the player can do about it.
struct Card {
  enum class Tone : std::uint8_t { Plain, Good, Bad };

  Tone tone = Tone::Plain;
  std::string_view icon;
  std::string title;
  std::string detail;
  std::vector<Reply> replies;  // The last is the suggested one.
  std::optional<float> progress;

  // Cuts what it needs from the bottom of `room`.
  void draw(Gui& gui, Shell& shell, Rect& room) const;
};

}  // namespace nudge::ui
