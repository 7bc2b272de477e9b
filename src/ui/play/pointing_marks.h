#pragma once

#include "play/coach/coach.h"
#include "ui/shell/puzzle_view.h"

// Shows on the board what the player has pointed at, and what would come of it.
namespace nudge::ui {

void drawPointingUnderPieces(const Scene& scene, const PuzzleView& view, const Session& session,
                             const Losses& losses);
void drawPointingOverPieces(const Scene& scene, const Session& session);

// Empty unless a plan that moves cargo is being previewed.
std::string costOfPreview(const Session& session, const Losses& losses);

}  // namespace nudge::ui
