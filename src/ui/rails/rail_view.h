#pragma once

#include "ui/shell/puzzle_view.h"

namespace nudge::ui {

std::unique_ptr<PuzzleView> makeRailView(const Game& start);
void drawRailSetup(const Scene& scene, const Setup& setup);
std::vector<HelpLine> railHelp(const Keymap& keys);

}  // namespace nudge::ui
