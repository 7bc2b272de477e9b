#pragma once

#include "support/places.h"
#include "support/stand_ins.h"
#include "ui/app/app.h"

namespace nudge::test {

// What a window is given in the place of real threads and the stepped clock. Each may be null.
struct StandIns {
  Background* background = nullptr;
  ui::Clock* clock = nullptr;
};

// The window within this process, at 1280x720 on SDL's software renderer, to be looked into.
class OpenWindow {
 public:
  // Opens a file with these levels, or else the first lesson. Without a data folder it has its own.
  explicit OpenWindow(std::string_view levels = {}, const std::filesystem::path& dataFolder = {},
                      StandIns standIns = {});

  const ScratchFolder& folder() const { return folder_; }
  Workspace& workspace() { return workspace_; }
  LevelInPlay& inPlay() { return *workspace_.current().inPlay(); }
  ui::App& app() { return *app_; }

  // Its commands are separated by ';'.
  void run(std::string_view script);
  // The bytes of a PNG.
  std::string picture();

 private:
  ScratchFolder folder_;
  Background threads_;
  SteppedClock clock_;
  Workspace workspace_;
  std::optional<ui::App> app_;
};

}  // namespace nudge::test
