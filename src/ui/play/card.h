#pragma once

#include "ui/play/medals.h"
#include "ui/shell/shell.h"

namespace nudge::ui {

// A message in the header, with what the player can do about it.
struct Card {
  enum class Tone : std::uint8_t { Plain, Good, Bad };

  Tone tone = Tone::Plain;
  std::string_view icon;
  std::string title;
  std::string detail;
  std::vector<Reply> replies;  // The last is the suggested one.
  std::optional<float> progress;
  bool isAboutPointing = false;  // Only then do the figures of a preview take its detail's place.
  Shell::Action dismiss;         // What Escape does, if anything.
  std::optional<Medals> medals;  // They take the place of the icon.

  void draw(Gui& gui, Shell& shell, Rect place) const;
};

}  // namespace nudge::ui
