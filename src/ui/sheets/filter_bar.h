#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// What the level browser has been asked to show.
struct BrowserFilter {
  LevelFilter levels;
  bool isEverywhere = false;  // A query is looked for everywhere in any case.

  friend bool operator==(const BrowserFilter&, const BrowserFilter&) = default;
};

// Cuts its place from the top of `room`. `filter` has to outlast the sheets that this may open.
void drawFilterBar(Gui& gui, Shell& shell, Rect& room, BrowserFilter& filter);

}  // namespace nudge::ui
