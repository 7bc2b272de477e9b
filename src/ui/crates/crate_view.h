#pragma once

#include <memory>

#include "ui/shell/puzzle_ui.h"

namespace nudge::ui {

inline constexpr PuzzleWords kCrateWords{{"crate", "crates"},
                                         "tap a cell for each, or an area of goals to pack",
                                         "In reverse: pull the crates to the goals",
                                         "End where you can walk to the house",
                                         "Get the crates there, and the two ends join"};

std::unique_ptr<PuzzleView> makeCrateView(const Game& start);
void drawCrateSetup(const Scene& scene, const Setup& setup);

std::vector<HelpLine> crateHelp(const Keymap& keys);

}  // namespace nudge::ui
