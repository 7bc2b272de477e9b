#pragma once

#include "library/campaign/marks.h"
#include "ui/shell/dialogs.h"

namespace nudge::ui {

// A sheet that shows the campaign's marks, which it has worked out on another thread.
class CampaignSheet : public Dialog {
 public:
  explicit CampaignSheet(Shell& shell);

  void advance(Gui& /*gui*/) override { marks_.get(); }
  bool busy() const override { return marks_.busy(); }

 protected:
  // Null until the marks have been collected, and if memory ran out.
  const CampaignMarks* allMarks() const;
  // Opens the level once the frame is drawn, and closes every sheet.
  void play(CampaignLevel level);

 private:
  Latest<CampaignMarks> marks_{shell_.background()};
};

// The campaign's chapters, with a road for each puzzle, and the way to everything else to play.
void showMap(Shell& shell);
// Where a win in the open chapter leads: to its next level, to one that was left out, or to the
// chapter's end. `wasSolved` is whether the level had been solved before it was opened.
Reply wayOnIn(Shell& shell, const Chapter& chapter, bool wasSolved);

}  // namespace nudge::ui
