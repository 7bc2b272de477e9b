#pragma once

#include "ui/shell/puzzle_view.h"
#include "workspace/level_in_play.h"

// Shows on the board what the coach says: dead cells, a hint, and what has lost the level.
namespace nudge::ui {

void drawAdviceUnderPieces(const Scene& scene, const PuzzleView& view, const LevelInPlay& level);
void drawAdviceOverPieces(const Scene& scene, const LevelInPlay& level);
// What has lost the level, if that is to be said where it happened.
std::optional<Notice> mishapIn(const LevelInPlay& level);

}  // namespace nudge::ui
