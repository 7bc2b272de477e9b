#include "ui/shell/commands.h"

#include <algorithm>
#include <utility>

namespace nudge::ui {

Commands joined(std::initializer_list<Commands> groups) {
  Commands all;
  for (const Commands& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

Commands followedBy(const std::function<void()>& more, Commands commands) {
  for (Command& command : commands) {
    command.action = [own = std::move(command.action), more] {
      own();
      more();
    };
  }
  return commands;
}

// A command that has the very key, such as Ctrl+D, goes before the second form of one that has D.
const Command* commandFor(const KeyEvent& key, const Keymap& keymap, const Commands& commands) {
  for (const Command& command : commands) {
    if (!command.needsCtrl && keymap.gives(key, command.id)) return &command;
  }
  const KeyEvent bare{.code = key.code, .shift = key.shift};
  for (const Command& command : commands) {
    if (key.ctrl && command.needsCtrl && keymap.gives(bare, command.id)) return &command;
  }
  return nullptr;
}

const Command* commandFor(CommandId id, const Commands& commands) {
  const auto found = std::ranges::find(commands, id, &Command::id);
  return found != commands.end() ? &*found : nullptr;
}

}  // namespace nudge::ui
