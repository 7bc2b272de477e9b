#pragma once

#include "ui/board/chapter_look.h"
#include "ui/board/cheer.h"

namespace nudge::ui {

// A level's marks, on the card of a win. Those that it has appear large, one after the other, and
// then fly to their places.
struct Medals {
  struct Arrival {
    float age = Cheer::kSeconds;
    Vec2 from;
  };

  Mark earned = Mark::None;
  Mark highest = Mark::Par;  // That the level has to give.
  Arrival arrival;

  // Takes its place from the left of `card`.
  void draw(Gui& gui, Rect& card) const;
};

}  // namespace nudge::ui
