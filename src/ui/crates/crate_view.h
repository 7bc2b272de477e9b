#pragma once

#include <memory>

#include "ui/shell/puzzle_view.h"

namespace nudge::ui {

std::unique_ptr<PuzzleView> makeCrateView(const Game& start);
void drawCrateSetup(const Scene& scene, const Setup& setup);

std::vector<HelpLine> crateHelp(const Keymap& keys);

}  // namespace nudge::ui
