#include "ui/campaign/marks_reader.h"

namespace nudge::ui {
namespace {

std::function<LevelSummaries()> latestSummaries(Workspace& workspace) {
  workspace.save();
  return workspace.progress().summariesReader();
}

}  // namespace

MarksReader::MarksReader(Workspace& workspace)
    : job_([summaries = latestSummaries(workspace)](Budget&) {
        return CampaignMarks::of(summaries());
      }) {}

const CampaignMarks* MarksReader::read(Gui& gui) {
  if (!marks_) marks_ = job_.take();
  if (!marks_) gui.wakeIn(0.02F);
  // There are none if memory ran out.
  return marks_ && !marks_->chapters.empty() ? &*marks_ : nullptr;
}

void play(Shell& shell, CampaignLevel level) {
  shell.later([&shell, level] {
    shell.workspace().open({.address = level.chapter->address, .level = level.level},
                           level.chapter->collection);
    shell.closeAllSheets();
  });
}

}  // namespace nudge::ui
