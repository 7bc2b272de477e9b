#pragma once

#include <gtest/gtest.h>

#include <thread>

#include "support/places.h"
#include "workspace/exchange.h"

namespace nudge::test {

// A data folder and a small level, to be launched on again and again.
class ProgressTest : public testing::Test {
 protected:
  std::unique_ptr<Workspace> launch(const std::string& file = "") const {
    auto workspace = std::make_unique<Workspace>(data);
    workspace->open({file.empty() ? level : file});
    return workspace;
  }

  static void play(Workspace& workspace, std::string_view moves) {
    Timeline& timeline = workspace.session()->takeOverTimeline();
    timeline.play(timeline.game().notation().read(moves).moves, Assistance::None);
    workspace.keepProgress();
  }

  static void finishSaving(Workspace& workspace) {
    for (; workspace.saving(); std::this_thread::sleep_for(std::chrono::milliseconds(5)))
      workspace.keepProgress();
  }

  static const KeptSolution& bestOf(Workspace& workspace) {
    return *workspace.inPlay()->solutions().best(Metric::MoveCount, KeptSolutions::Whose::Own);
  }

  static LevelSummary summaryIn(Workspace& workspace) {
    return workspace.progress().summariesReader()()[fingerprintOf(workspace.inPlay()->key())];
  }

  // Each as its name, if it has one, and its moves.
  static std::vector<std::string> linesIn(const Workspace& workspace) {
    const Timeline& timeline = workspace.session()->timeline();
    std::vector<std::string> lines;
    for (const Line& line : timeline.history().lines())
      lines.push_back(line.label.name + (line.label.name.empty() ? "" : ": ") +
                      timeline.start().notation().write(line.moves));
    return lines;
  }

  static std::string played(const Workspace& workspace) {
    return workspace.session()->timeline().movesSoFar();
  }

  ScratchFolder folder;
  std::string data = folder / "data";
  std::string database = folder / "data/progress.db";
  std::string level = folder.write("one.xsb", "#######\n#@ $ .#\n#     #\n#######\n");
};

}  // namespace nudge::test
