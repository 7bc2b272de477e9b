#pragma once

#include "play/coach/hinter.h"
#include "ui/board/projection.h"
#include "ui/play/card.h"

namespace nudge::ui {

struct HintActions {
  Shell::Action askForMore;
  Shell::Action playTheRest;
  Shell::Action dismiss;
};

// What the hint says on its present rung, and no more. Nothing while there is no hint.
std::optional<Card> hintCard(const Hinter& hinter, const Game& game, const Projection& view,
                             float secondsSearching, const HintActions& actions);

}  // namespace nudge::ui
