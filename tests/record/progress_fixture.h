#pragma once

#include <gtest/gtest.h>

#include "support/places.h"
#include "support/stand_ins.h"

namespace nudge::test {

// A data folder and a small level, to be launched on again and again.
class ProgressTest : public testing::Test {
 protected:
  std::unique_ptr<BareWorkspace> launch(const std::string& file = "") const {
    auto workspace = std::make_unique<BareWorkspace>(data);
    workspace->current().open({file.empty() ? level : file});
    return workspace;
  }

  static const KeptSolution& bestOf(BareWorkspace& workspace) {
    return *workspace.inPlay().solutions().best(Metric::MoveCount, KeptSolutions::Whose::Own);
  }

  static LevelSummary summaryIn(BareWorkspace& workspace) {
    return workspace.progress().summariesReader()()[fingerprintOf(workspace.inPlay().key())];
  }

  // Each as its name, if it has one, and its moves.
  static std::vector<std::string> linesIn(BareWorkspace& workspace) {
    const Timeline& timeline = workspace.inPlay().timeline();
    std::vector<std::string> lines;
    for (const Line& line : timeline.history().lines())
      lines.push_back(line.label.name + (line.label.name.empty() ? "" : ": ") +
                      timeline.start().notation().write(line.moves));
    return lines;
  }

  static std::string played(BareWorkspace& workspace) {
    return workspace.inPlay().timeline().movesSoFar();
  }

  ScratchFolder folder;
  std::string data = folder / "data";
  std::string database = folder / "data/progress.db";
  std::string level = folder.write("one.xsb", "#######\n#@ $ .#\n#     #\n#######\n");
};

}  // namespace nudge::test
