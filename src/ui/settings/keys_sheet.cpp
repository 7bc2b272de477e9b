#include <fmt/core.h>

#include <utility>

#include "base/text.h"
#include "ui/settings/settings_pages.h"
#include "ui/shell/dialogs.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

std::string labelsOf(const std::vector<CommandId>& commands) {
  std::vector<std::string> labels;
  labels.reserve(commands.size());
  for (const CommandId id : commands) labels.push_back(fmt::format("“{}”", specOf(id).label));
  return join(labels, ", ");
}

// The new key goes first, as that is the one that menus and the help sheet show.
void giveKey(SettingsKeeper& settings, CommandId id, const KeyEvent& key) {
  const Keymap keymap(settings.get().keys);
  Keymap::Keys keys = keymap.keysOf(id);
  std::erase_if(keys, [&](const KeyEvent& other) { return key.isSameKey(other); });
  keys.insert(keys.begin(), key);
  settings.set(&Settings::keys, keymap.with(id, keys));
}

void offerKey(Shell& shell, CommandId id, const KeyEvent& key) {
  const std::vector<CommandId> others = shell.keymap().clashesOf(id, key);
  const auto share = [&shell, id, key] { giveKey(shell.settingsKeeper(), id, key); };
  if (others.empty()) return share();
  const auto take = [&shell, key, others, share] {
    for (const CommandId other : others)
      shell.settingsKeeper().set(&Settings::keys, shell.keymap().without(other, key));
    share();
  };
  shell.ask(key.caption() + " is taken",
            fmt::format("It is a key for {}. Share it only if the two are never "
                        "wanted at the same time, or one of them will not work.",
                        labelsOf(others)),
            {{"Cancel"}, {"Share it", share}, {"Move it here", take}});
}

// Takes the next key that is struck.
class KeyCatcher final : public Dialog {
 public:
  KeyCatcher(Shell& shell, CommandId id) : Dialog(shell), id_(id) {}

  void draw(Gui& gui) override {
    gui.paragraph(drawFrame(gui, specOf(id_).label, {400, 90}),
                  "Press the new key, with Ctrl or Shift if you like. Escape cancels.",
                  {Font::Body, Align::Centre});
  }

  bool onKey(const KeyEvent& key) override {
    // A key that has no name could not be stored.
    if (key.isRepeat || !KeyEvent::named(key.name())) return true;
    shell_.later([&shell = shell_, id = id_, key] {
      shell.closeSheet();
      offerKey(shell, id, key);
    });
    return true;
  }

 private:
  CommandId id_;
};

class CommandKeysSheet final : public Dialog {
 public:
  CommandKeysSheet(Shell& shell, CommandId id) : Dialog(shell), id_(id) {}

  void draw(Gui& gui) override {
    const Keymap keymap = shell_.keymap();
    const Keymap::Keys keys = keymap.keysOf(id_);
    Rect room = drawFrame(gui, specOf(id_).label, {480, 5 * 48 + 60});
    const Rect footer = cutBottom(room, gui.px(52));
    if (keys.empty()) gui.text(room, "It has no key", gui.quiet(Font::Body, Align::Centre));
    list_.draw(gui, room, keys.size(), gui.px(48),
               [&](std::size_t index, Rect rect) { drawKey(gui, rect, keys[index]); });
    if (button(gui, columnOf(footer, 0, 2), "Reset", {.enabled = keymap.isChanged(id_)}))
      shell_.set(&Settings::keys, keymap.withUsualKeys(id_));
    if (button(gui, columnOf(footer, 1, 2), "Add a key", {Look::Primary, "add"}))
      shell_.show<KeyCatcher>(id_);
  }

 private:
  void drawKey(Gui& gui, Rect rect, const KeyEvent& key) {
    const std::string caption = key.caption();
    if (iconButton(gui, cutRight(rect, gui.px(48)), "Remove " + caption, "delete"))
      shell_.set(&Settings::keys, shell_.keymap().without(id_, key));
    rect = inset(rect, gui.px(6), 0);
    gui.text(cutLeft(rect, gui.measure(caption, Font::Strong).x + gui.px(16)), caption,
             {Font::Strong});
    if (const auto others = shell_.keymap().clashesOf(id_, key); !others.empty())
      gui.text(rect, "Clashes with " + labelsOf(others),
               {Font::Small, Align::Left, gui.palette().warning});
  }

  CommandId id_;
};

class KeysSheet final : public Dialog {
 public:
  using Dialog::Dialog;

  bool focusField() override { return takesFocus_ = true; }

  void draw(Gui& gui) override {
    Rect room = drawFrame(gui, "Keys", {640, 720});
    Rect bar = cutTop(room, gui.px(48));
    if (button(gui, cutRight(bar, gui.px(120)), "Reset all",
               {.enabled = !shell_.settings().keys.empty()}))
      askToReset();
    if (textField(gui, bar, "Find a command or a key", search_, std::exchange(takesFocus_, false)))
      list_.reveal(0);
    const std::vector<Row> rows = rowsFound();
    if (rows.empty()) gui.text(room, "Nothing matches", gui.quiet(Font::Body, Align::Centre));
    list_.draw(gui, room, rows.size(), gui.px(kTouchSize),
               [&](std::size_t index, Rect rect) { drawRow(gui, rect, rows[index]); });
  }

 private:
  struct Row {
    CommandId id;
    bool isHeading = false;  // Of the command's group.
  };

  void askToReset() {
    const auto reset = [&settings = shell_.settingsKeeper()] { settings.set(&Settings::keys, {}); };
    shell_.ask("Reset all keys?", "Every command gets back the keys that it came with.",
               {{"Cancel"}, {"Reset", reset}});
  }

  bool isFound(const CommandSpec& spec) const {
    const std::string_view wanted = trim(search_);
    const std::optional<KeyEvent> key = KeyEvent::named(wanted);
    if (key && shell_.keymap().gives(*key, spec.id)) return true;
    return wanted.size() != 1 && contains(lowerCase(spec.label), lowerCase(wanted));
  }

  std::vector<Row> rowsFound() const {
    std::vector<Row> rows;
    for (const CommandSpec& spec : commandTable()) {
      if (!isFound(spec)) continue;
      if (rows.empty() || &groupOf(rows.back().id) != &groupOf(spec.id))
        rows.push_back({spec.id, true});
      rows.push_back({spec.id});
    }
    return rows;
  }

  void drawRow(Gui& gui, Rect rect, Row row) {
    if (row.isHeading)
      return gui.text(inset(rect, gui.px(6), 0), groupOf(row.id).title,
                      {Font::Strong, Align::Left, gui.palette().accent});
    const Keymap keymap = shell_.keymap();
    std::vector<std::string> captions;
    bool clashes = false;
    for (const KeyEvent& key : keymap.keysOf(row.id)) {
      const bool isShared = !keymap.clashesOf(row.id, key).empty();
      captions.push_back(key.caption() + (isShared ? " (clash)" : ""));
      clashes = clashes || isShared;
    }
    const std::string keys = captions.empty() ? "No key" : join(captions, ",  ");
    if (button(gui, rect, specOf(row.id).label,
               {Look::Row, clashes ? "warning" : "", keys, true, keymap.isChanged(row.id)}))
      shell_.show<CommandKeysSheet>(row.id);
  }

  std::string search_;
  bool takesFocus_ = false;
};

}  // namespace

void showKeysSheet(Shell& shell) { shell.show<KeysSheet>(); }

}  // namespace nudge::ui
