#pragma once

#include "workspace/background_tasks.h"
#include "workspace/toolbox.h"

namespace nudge {

// All that a window works on. It only holds the parts, advances them, and closes them in order.
class Workspace {
 public:
  // What the window has to pass on after a frame.
  struct News {
    std::vector<BackgroundTasks::Report> reports;
    bool hasNewData = false;  // A task has ended, or the record can be read again.
  };

  // `background` has to outlast it.
  Workspace(const std::filesystem::path& dataFolder, Background& background);
  ~Workspace();

  Background& background() { return background_; }
  Store& store() { return store_; }
  Progress& progress() { return progress_; }
  SettingsKeeper& settings() { return settings_; }
  Collections& collections() { return collections_; }
  OpenCollection& current() { return current_; }
  Toolbox& toolbox() { return toolbox_; }
  BackgroundTasks& tasks() { return tasks_; }

  // Call once a frame, with the window's time and the time since the last frame, in seconds.
  News advance(double now, float seconds);
  // Whether all is saved, and no task is running.
  bool atRest() { return !store_.busy() && !current_.saving() && tasks_.all().empty(); }
  // Ends the tasks and the saving. Returns what the player should still be told.
  std::vector<std::string> close();

 private:
  Background& background_;
  Store store_;
  Progress progress_{store_, Progress::Reading::AtOnce};
  SettingsKeeper settings_{store_};
  Collections collections_{store_, progress_, background_};
  OpenCollection current_{collections_, progress_, settings_.get(), background_};
  Toolbox toolbox_{settings_, progress_, current_};
  BackgroundTasks tasks_{background_, store_, current_};
};

}  // namespace nudge
