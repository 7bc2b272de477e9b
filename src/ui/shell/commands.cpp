#include "ui/shell/commands.h"

#include <algorithm>
#include <utility>

namespace nudge::ui {

Commands joined(std::initializer_list<Commands> groups) {
  Commands all;
  for (const Commands& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

Commands commandsAt(CommandSpec::Home home, Commands commands) {
  std::erase_if(commands,
                [home](const Command& command) { return specOf(command.id).home != home; });
  return commands;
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

const Command* commandFor(const KeyEvent& key, const Commands& commands) {
  const auto found = std::ranges::find_if(commands, [&](const Command& command) {
    KeyEvent bare = key;
    return (!command.needsCtrl || std::exchange(bare.ctrl, false)) &&
           bare.isOneOf(specOf(command.id).keys);
  });
  const bool runs =
      found != commands.end() && found->enabled && (specOf(found->id).repeats || !key.isRepeat);
  return runs ? &*found : nullptr;
}

}  // namespace nudge::ui
