#pragma once

#include "library/campaign/marks.h"
#include "ui/widgets/gui.h"

namespace nudge::ui {

inline constexpr float kSecondsOfEnding = 4.5F;

// The picture that ends the last chapter. The places that the player has finished come back one by
// one, in an arch over the summit, and a pusher, a penguin and an engine meet at its foot.
void drawEnding(Gui& gui, Rect room, const CampaignMarks& marks, float age);

}  // namespace nudge::ui
