#pragma once

#include "play/history/branches.h"
#include "ui/shell/shell.h"

namespace nudge::ui {

// The timeline and the controls of its replay. Its slider has a mark for each branch and bookmark,
// and the track of what it is being compared with.
class TimelineBar {
 public:
  // The branches are worked out again only when the history has been edited.
  const std::vector<Branch>& branches(const Timeline& timeline);

  // `commands` are the screen's.
  void draw(Gui& gui, Shell& shell, Rect rect, const Commands& commands);

 private:
  // `compared` may be null. Returns the cursor that the player has just dragged it to.
  std::optional<std::size_t> drawSlider(Gui& gui, Rect rect, const Timeline& timeline,
                                        const Comparison* compared);

  std::optional<std::uint64_t> edits_;
  std::vector<Branch> branches_;
};

// Replay, its speed, and going to a move by its number.
Commands replayCommands(Shell& shell);

}  // namespace nudge::ui
