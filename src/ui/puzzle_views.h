#pragma once

#include <memory>

#include "library/store/drafts.h"
#include "ui/shell/puzzle_view.h"

// The window's side of each kind of puzzle, found by the puzzle's name.
namespace nudge::ui {

class Shell;

// `start` is a game that `setup` started.
std::unique_ptr<PuzzleView> makeView(const Setup& setup, const Game& start);

// A picture of the level as written, playable or not.
void drawSetup(const Scene& scene, const Setup& setup);

std::vector<HelpLine> helpFor(const Setup& setup);

// Opens the level's editor over the play screen.
void edit(Shell& shell, const StoredDraft& start);

}  // namespace nudge::ui
