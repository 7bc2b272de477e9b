#pragma once

#include "base/text.h"
#include "ui/shell/shell.h"

namespace nudge::ui {

// What the level browser has been asked to show.
struct BrowserFilter {
  LevelFilter levels;
  bool wantsAllCollections = false;

  bool hasQuery() const { return !trim(levels.query).empty(); }
  bool isEverywhere() const { return wantsAllCollections || hasQuery(); }

  friend bool operator==(const BrowserFilter&, const BrowserFilter&) = default;
};

// Cuts its place from the top of `room`. `filter` has to outlast the sheets that this may open.
void drawFilterBar(Gui& gui, Shell& shell, Rect& room, BrowserFilter& filter);

}  // namespace nudge::ui
