#pragma once

#include <span>

#include "ui/widgets/gui.h"

namespace nudge::ui {

// Where a box goes that is about `subjects`: inside `within`, clear of the first subject and of as
// many others as can be, and otherwise as near to the first as can be.
Rect placeClearOf(std::span<const Rect> subjects, Vec2 size, Rect within);

// A message in a rounded box, which placeClearOf() positions.
void callout(Gui& gui, std::span<const Rect> subjects, Rect within, std::string_view text,
             Color background, Color ink);

}  // namespace nudge::ui
