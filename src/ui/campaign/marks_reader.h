#pragma once

#include "library/campaign/marks.h"
#include "ui/shell/shell.h"

namespace nudge::ui {

// The campaign's marks, which are worked out on another thread for a sheet that shows them.
class MarksReader : public Latest<CampaignMarks> {
 public:
  explicit MarksReader(Shell& shell);

  // Null until they have been collected, and if memory ran out.
  const CampaignMarks* marks() const {
    return peek() && !peek()->chapters.empty() ? &*peek() : nullptr;
  }
};

// Opens the level once the frame is drawn, and closes every sheet.
void play(Shell& shell, CampaignLevel level);

}  // namespace nudge::ui
