#pragma once

#include "ui/play/card.h"
#include "ui/play/level_timer.h"

// The top of the screen for playing. It names the level and keeps the score, and it is where Nudge
// speaks: a card takes the place of the tip, and in a narrow window that of the title too.
namespace nudge::ui {

// The "Tip:" note of the level that the player is in, if it has one.
std::string tipIn(const OpenCollection& current);

float heightOfHeader(const Gui& gui, float width, std::string_view tip);

struct Header {
  Shell& shell;
  const LevelTimer& timer;
  const std::optional<Card>& card;
  std::string_view tip;
  std::string costOfPreview;  // It takes the place of the tip.

  void draw(Gui& gui, Rect rect) const;
};

// A strip for what has gone wrong, which is cut from the top of `room`.
void drawProblem(Gui& gui, std::string_view text, Rect& room);
void drawSavingFailure(Gui& gui, const Store& store, Rect& room);

}  // namespace nudge::ui
