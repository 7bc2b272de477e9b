#pragma once

#include <memory>

#include "ui/board/puzzle_view.h"

// The window's side of each kind of puzzle, found by the puzzle's name.
namespace nudge::ui {

// `start` is a game that `setup` started.
std::unique_ptr<PuzzleView> makeView(const Setup& setup, const Game& start);

// A picture of the level as written, playable or not.
void drawSetup(const Scene& scene, const Setup& setup);

}  // namespace nudge::ui
