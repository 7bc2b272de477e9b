#pragma once

#include <functional>
#include <vector>

#include "ui/shell/keymap.h"

namespace nudge::ui {

// A row of the command table, with what it does on the present screen.
struct Command {
  CommandId id;
  std::function<void()> action;
  bool enabled = true;
  bool selected = false;
  bool needsCtrl = false;  // For a second form of the command, with Ctrl added to its keys.
  Vec2 heading;            // Where it leads on the screen, if anywhere. A stick goes by this.
  // Whether a menu should list it, where that takes too long to find out in every frame.
  std::function<bool()> applies;
};

// Where two commands have the same key, the earlier one gets it, even if it is disabled.
using Commands = std::vector<Command>;

Commands joined(std::initializer_list<Commands> groups);
// Makes each command also do `more`, after its own action.
Commands followedBy(const std::function<void()>& more, Commands commands);

// The command that has the key or the id, which may be disabled, or null.
const Command* commandFor(const KeyEvent& key, const Keymap& keymap, const Commands& commands);
const Command* commandFor(CommandId id, const Commands& commands);

}  // namespace nudge::ui
