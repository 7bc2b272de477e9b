#pragma once

#include <span>

#include "ui/shell/shell.h"

namespace nudge::ui {

// One thing that the player can do. Keys, the toolbar, the menu and the help all come from these.
struct Command {
  enum class Home : std::uint8_t { Toolbar, Menu, KeysOnly };

  std::string_view label;
  std::string_view icon;
  std::string_view keys;  // Separated by '|'; the first is the one shown.
  Home home = Home::Menu;
  Shell::Action action;
  bool enabled = true;
  bool selected = false;
  bool repeats = false;  // Whether holding its key does it again and again.
};

inline Command repeating(Command command) {
  command.repeats = true;
  return command;
}

using Commands = std::vector<Command>;

Commands joined(std::initializer_list<Commands> groups);

// Returns whether the key belongs to one of the commands.
bool runCommandOf(const KeyEvent& key, const Commands& commands, Shell& shell);

// "Ctrl+Z" for "ctrl+z|u".
std::string keyCaption(std::string_view keys);

// Side by side in `rect`, in equal widths.
void drawTools(Gui& gui, Shell& shell, Rect rect, std::span<const Command> tools);
Commands commandsAt(Command::Home home, Commands commands);

std::shared_ptr<Sheet> makeMenu(Shell& shell, std::string title, Commands commands);

}  // namespace nudge::ui
