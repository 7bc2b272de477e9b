#pragma once

#include <vector>

#include "record/settings.h"
#include "ui/input/events.h"
#include "ui/shell/command_table.h"

namespace nudge::ui {

// The keys of each command: the player's where they have chosen any, and otherwise the table's.
// It is a view of the settings, and must not outlast them.
class Keymap {
 public:
  using Keys = std::vector<KeyEvent>;
  using Changes = Settings::ByName<std::string>;

  explicit Keymap(const Changes& changes) : changes_(&changes) {}

  Keys keysOf(CommandId id) const;
  bool gives(const KeyEvent& key, CommandId id) const;
  bool isChanged(CommandId id) const;
  // The command's first key, as a player reads it. Empty if it has none.
  std::string captionOf(CommandId id) const;

  // The other commands that have this key on a screen where `id` would want it. Those that share it
  // in the table do not count, as they are made to take turns.
  std::vector<CommandId> clashesOf(CommandId id, const KeyEvent& key) const;

  // A change leaves the keymap as it is, and gives the setting to store.
  Changes with(CommandId id, const Keys& keys) const;
  Changes without(CommandId id, const KeyEvent& key) const;
  Changes withUsualKeys(CommandId id) const;

 private:
  const Changes* changes_;
};

}  // namespace nudge::ui
