#pragma once

#include <vector>

#include "ui/shell/command_table.h"

namespace nudge::ui {

// Some commands under a name that a player would give them. Without a title, they stand at the top
// of the menu themselves.
struct MenuGroup {
  std::string_view title;
  std::string_view icon;
  std::string_view about;
  std::vector<CommandId> commands;
};

std::span<const MenuGroup> playMenu();
std::span<const MenuGroup> editorMenu();

// More words that a player may type in looking for the command.
std::string_view otherWordsFor(CommandId id);

}  // namespace nudge::ui
