#pragma once

#include "play/session/session.h"
#include "ui/shell/puzzle_view.h"

// Shows on the board what the player has pointed at, and what would come of it.
namespace nudge::ui {

// What Nudge has found to lose, of all that. It is empty without Warnings::All.
struct Losses {
  std::span<const Cell> targets;
  bool preview = false;
};

void drawPointingUnderPieces(const Scene& scene, const PuzzleView& view, const Session& session,
                             const Losses& losses);
void drawPointingOverPieces(const Scene& scene, const Session& session);

// What to tap next, where that is not obvious.
std::string promptFor(const Session& session);
// Empty unless a plan that moves cargo is being previewed.
std::string costOfPreview(const Session& session, const Losses& losses);

}  // namespace nudge::ui
