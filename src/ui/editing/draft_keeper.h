#pragma once

#include "record/drafts.h"
#include "ui/shell/shell.h"

namespace nudge::ui {

// Sees that an editor's work is not lost, whatever the puzzle: keeps it in the progress database
// until it is in a file, and asks where that should be.
class DraftKeeper {
 public:
  // A draft with an id is one that was recovered.
  DraftKeeper(Shell& shell, const StoredDraft& start);

  bool unsaved() const { return unsaved_; }
  const LevelRecord& level() const { return draft_.level; }
  const std::string& file() const { return draft_.origin.file; }

  // Call whenever the level has changed.
  void update(LevelRecord level);

  // `then` runs once the level is in a file.
  void save(const Shell::Action& then = {});
  void saveAs(const Shell::Action& then = {});
  // Asks first if there is unsaved work.
  void leave();

 private:
  void writeTo(const LevelOrigin& origin, const Shell::Action& then);
  void offerAnotherFile(const std::string& cause, const Shell::Action& then);
  void forget();

  Shell& shell_;
  StoredDraft draft_;
  DraftClaim claim_;
  bool unsaved_;
  bool mayReplace_ = false;
};

}  // namespace nudge::ui
