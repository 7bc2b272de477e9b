#pragma once

#include "library/campaign/marks.h"
#include "search/job.h"
#include "ui/shell/shell.h"

namespace nudge::ui {

// Works out the campaign's marks on another thread, for a sheet that shows them.
class MarksReader {
 public:
  explicit MarksReader(Workspace& workspace);

  bool busy() const { return !marks_; }
  // Call every frame. Null until they are known.
  const CampaignMarks* read(Gui& gui);

 private:
  Job<CampaignMarks> job_;
  std::optional<CampaignMarks> marks_;
};

// Opens it once the frame is drawn, and closes every sheet.
void play(Shell& shell, CampaignLevel level);

}  // namespace nudge::ui
