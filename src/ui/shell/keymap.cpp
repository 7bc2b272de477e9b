#include "ui/shell/keymap.h"

#include <algorithm>

#include "base/text.h"

namespace nudge::ui {
namespace {

// The table has its own separator, but a player may choose that very key.
constexpr char kInTable = '|';
constexpr char kInSettings = '\n';

Keymap::Keys keysNamed(std::string_view names, char separator) {
  Keymap::Keys keys;
  for (const std::string_view name : split(names, separator)) {
    if (const auto key = KeyEvent::named(name)) keys.push_back(*key);
  }
  return keys;
}

Keymap::Keys usualKeysOf(CommandId id) { return keysNamed(specOf(id).keys, kInTable); }

bool isAmong(const KeyEvent& key, const Keymap::Keys& keys) {
  return std::ranges::any_of(keys, [&](const KeyEvent& other) { return key.isSameKey(other); });
}

bool shareAScreen(CommandId a, CommandId b) {
  return (static_cast<int>(groupOf(a).screens) & static_cast<int>(groupOf(b).screens)) != 0;
}

}  // namespace

Keymap::Keys Keymap::keysOf(CommandId id) const {
  const auto own = changes_->find(specOf(id).name);
  return own != changes_->end() ? keysNamed(own->second, kInSettings) : usualKeysOf(id);
}

bool Keymap::gives(const KeyEvent& key, CommandId id) const { return isAmong(key, keysOf(id)); }

bool Keymap::isChanged(CommandId id) const { return changes_->contains(specOf(id).name); }

std::string Keymap::captionOf(CommandId id) const {
  const Keys keys = keysOf(id);
  return keys.empty() ? "" : keys.front().caption();
}

std::vector<CommandId> Keymap::clashesOf(CommandId id, const KeyEvent& key) const {
  const bool isUsual = isAmong(key, usualKeysOf(id));
  std::vector<CommandId> others;
  for (const CommandSpec& other : commandTable()) {
    if (other.id == id || !shareAScreen(id, other.id) || (isUsual && !isChanged(other.id)))
      continue;
    if (gives(key, other.id) && !(isUsual && isAmong(key, usualKeysOf(other.id))))
      others.push_back(other.id);
  }
  return others;
}

Keymap::Changes Keymap::with(CommandId id, const Keys& keys) const {
  Changes changes = withUsualKeys(id);
  if (std::ranges::equal(keys, usualKeysOf(id), &KeyEvent::isSameKey)) return changes;
  std::vector<std::string> names;
  std::ranges::transform(keys, std::back_inserter(names), &KeyEvent::name);
  changes.emplace(specOf(id).name, join(names, std::string(1, kInSettings)));
  return changes;
}

Keymap::Changes Keymap::without(CommandId id, const KeyEvent& key) const {
  Keys keys = keysOf(id);
  std::erase_if(keys, [&](const KeyEvent& other) { return key.isSameKey(other); });
  return with(id, keys);
}

Keymap::Changes Keymap::withUsualKeys(CommandId id) const {
  Changes changes = *changes_;
  changes.erase(std::string(specOf(id).name));
  return changes;
}

}  // namespace nudge::ui
