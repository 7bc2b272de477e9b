#include "ui/campaign/marks_reader.h"

namespace nudge::ui {

MarksReader::MarksReader(Shell& shell) : Latest(shell.background()) {
  shell.current().save();
  start([summaries = shell.progress().summariesReader()](Budget&) {
    return CampaignMarks::of(summaries());
  });
}

void play(Shell& shell, CampaignLevel level) {
  shell.later([&shell, level] {
    shell.current().open({.address = level.chapter->address, .level = level.level},
                         level.chapter->collection);
    shell.closeAllSheets();
  });
}

}  // namespace nudge::ui
