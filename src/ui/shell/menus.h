#pragma once

#include <span>

#include "ui/shell/shell.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {

struct MenuItem {
  std::string label;
  std::string_view icon;
  Shell::Action action;
  bool applies = true;  // Otherwise it is left out.
  bool selected = false;
};

void showChoiceMenu(Shell& shell, std::string title, std::vector<MenuItem> items);

// A button for one of `commands`, which is greyed out if that is not among them. `label` takes the
// place of the table's where there is no room for that.
void drawButton(Gui& gui, Shell& shell, Rect rect, const Commands& commands, CommandId id,
                ButtonStyle style, std::string_view label = {});
// Buttons of one size, along the longer side of `rect`.
void drawTools(Gui& gui, Shell& shell, Rect rect, std::span<const Command> tools);

}  // namespace nudge::ui
