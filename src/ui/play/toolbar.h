#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// The tools of a level in play, and the place of its timeline. They are under the board, but in a
// shallow window the tools stand beside it.
class Toolbar {
 public:
  // Takes its place from `room`. It only leaves the timeline out where that needs a row of its own.
  Toolbar(const Gui& gui, Rect& room, Commands tools, bool hasTimeline);

  Rect timeline() const { return timeline_; }
  void draw(Gui& gui, Shell& shell) const;

 private:
  // Tools that are side by side.
  struct Row {
    Rect rect;
    std::size_t count = 0;
  };

  void standBeside(const Gui& gui, Rect& room, float timelineHeight);
  void lieUnderTimeline(const Gui& gui, Rect& room, float timelineHeight);
  void flankTimeline(const Gui& gui, Rect& room);

  Commands tools_;
  std::vector<Rect> panels_;
  std::vector<Row> rows_;
  Rect timeline_;
};

}  // namespace nudge::ui
