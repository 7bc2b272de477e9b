#pragma once

#include "puzzle/setup.h"
#include "ui/shell/puzzle_view.h"

namespace nudge::ui {

std::unique_ptr<PuzzleView> makeIceView(const Game& start);
void drawIceSetup(const Scene& scene, const Setup& setup);
std::vector<HelpLine> iceHelp(const Keymap& keys);

}  // namespace nudge::ui
