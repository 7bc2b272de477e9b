#pragma once

#include "ui/shell/menu_table.h"
#include "ui/shell/shell.h"

namespace nudge::ui {

// Those of `commands` that apply, in `groups`. Typing also finds the ones that no group lists.
void showMenu(Shell& shell, std::string title, std::span<const MenuGroup> groups,
              Commands commands);

}  // namespace nudge::ui
