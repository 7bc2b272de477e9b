#pragma once

#include "ui/play/card.h"

// The cards under the board that are about the level and its record, rather than about the next
// move.
namespace nudge::ui {

inline constexpr std::string_view kLearned = "Nudge has learned that manoeuvre";

// Says whether a win with that help earns a star, and if not why.
std::string starNoteFor(Assistance used, const AssistanceScale& scale);

// What the player has just set going, and waits for: a comparison, or the shortening of a solution.
std::optional<Card> urgentCard(Shell& shell);
// The offer to join the two ends.
std::optional<Card> meetingCard(LevelInPlay& level);
// What can wait until there is no advice: offers, news of the level, and tasks in the background.
std::optional<Card> quietCard(Shell& shell, const Shell::Action& playOn);

// Ends what urgentCard() is about.
void dismissUrgentCard(Workspace& workspace);

}  // namespace nudge::ui
