#include "ui/campaign/campaign_sheet.h"

namespace nudge::ui {

CampaignSheet::CampaignSheet(Shell& shell) : Dialog(shell) {
  shell.current().save();
  marks_.start([summaries = shell.progress().summariesReader()](Budget&) {
    return CampaignMarks::of(summaries());
  });
}

const CampaignMarks* CampaignSheet::allMarks() const {
  return marks_.peek() && !marks_.peek()->chapters.empty() ? &*marks_.peek() : nullptr;
}

void CampaignSheet::play(CampaignLevel level) {
  shell_.later([&shell = shell_, level] {
    shell.current().open({.address = level.chapter->address, .level = level.level},
                         level.chapter->collection);
    shell.closeAllSheets();
  });
}

}  // namespace nudge::ui
