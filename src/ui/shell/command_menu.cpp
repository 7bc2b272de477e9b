#include "ui/shell/command_menu.h"

#include <fmt/core.h>

#include "base/text.h"
#include "base/unicode.h"
#include "ui/shell/dialogs.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

bool hasWordsThatBeginWith(std::string_view text, std::span<const std::string_view> beginnings) {
  const std::string spaced = " " + foldCase(text);
  return std::ranges::all_of(beginnings, [&](std::string_view beginning) {
    return contains(spaced, fmt::format(" {}", beginning));
  });
}

class CommandMenu final : public Dialog {
 public:
  CommandMenu(Shell& shell, std::string title, std::span<const MenuGroup> groups, Commands commands)
      : Dialog(shell), title_(std::move(title)), groups_(groups) {
    for (Command& command : commands) {
      const bool isMenu = command.id == CommandId::Menu || command.id == CommandId::BoardMenu;
      if (command.enabled && !isMenu && commandFor(command.id, commands_) == nullptr &&
          (!command.applies || command.applies()))
        commands_.push_back(std::move(command));
    }
    list();
  }

  bool focusField() override { return takesFocus_ = true; }
  std::size_t page() const override { return group_ != nullptr ? group_ - groups_.data() + 1 : 0; }

  // A key that would type is left to the search, and one that edits is left to its field.
  bool onKey(const KeyEvent& key) override {
    const bool isFunctionKey = key.code >= SDLK_F1 && key.code <= SDLK_F12;
    if (key.isRepeat || !(isFunctionKey || (key.ctrl && query_.empty()))) return false;
    const Command* command = commandFor(key, shell_.keymap(), commands_);
    if (command != nullptr) closeAnd(command->action);
    return command != nullptr;
  }

  // The frame has one size for every page, so that nothing jumps under the finger.
  void draw(Gui& gui) override {
    const std::size_t columns = gui.shallow() ? 2 : 1;
    Rect room = drawFrame(gui, group_ != nullptr ? group_->title : title_,
                          columns == 2 ? Vec2{640, 48 + 7 * kTouchSize} : Vec2{400, 48 + 11 * 48});
    drawSearch(gui, cutTop(room, gui.px(48)));
    if (gui.takeConfirmation()) confirm();
    if (entries_.empty())
      return gui.text(room, "No such command here", gui.quiet(Font::Body, Align::Centre));
    const std::size_t rows =
        query_.empty() ? (entries_.size() + columns - 1) / columns : entries_.size();
    const float height = std::clamp(std::floor((room.height() - 1) / static_cast<float>(rows)),
                                    gui.px(kTouchSize), gui.px(isTop() ? 56 : 48));
    list_.draw(gui, room, rows, height, [&](std::size_t row, Rect line) {
      for (std::size_t index = row; index < entries_.size(); index += rows)
        drawEntry(gui, query_.empty() ? columnOf(line, index / rows, columns) : line, index);
    });
  }

 private:
  // A command, or else a group.
  struct Entry {
    const Command* command = nullptr;
    const MenuGroup* group = nullptr;
  };

  bool isTop() const { return group_ == nullptr && query_.empty(); }

  std::vector<Entry> entriesOf(const MenuGroup& group) const {
    std::vector<Entry> entries;
    for (const CommandId id : group.commands) {
      if (const Command* command = commandFor(id, commands_)) entries.push_back({command, &group});
    }
    return entries;
  }

  std::vector<Entry> topEntries() const {
    std::vector<Entry> top;
    for (const MenuGroup& group : groups_) {
      const std::vector<Entry> members = entriesOf(group);
      if (group.title.empty()) std::ranges::copy(members, std::back_inserter(top));
      if (!group.title.empty() && !members.empty()) top.push_back({.group = &group});
    }
    return top;
  }

  // The best match comes first, as Enter takes that.
  std::vector<Entry> matches() const {
    const std::string query = foldCase(query_);
    const std::vector<std::string_view> beginnings = words(query);
    std::vector<Entry> found;
    for (const Command& command : commands_) {
      const CommandSpec& spec = specOf(command.id);
      const auto group = std::ranges::find_if(groups_, [&](const MenuGroup& one) {
        return std::ranges::count(one.commands, command.id) > 0;
      });
      if (hasWordsThatBeginWith(fmt::format("{} {}", spec.label, otherWordsFor(command.id)),
                                beginnings))
        found.push_back({&command, group != groups_.end() ? &*group : nullptr});
    }
    std::ranges::stable_sort(found, {}, [&](const Entry& entry) {
      const std::string_view label = specOf(entry.command->id).label;
      return std::tuple(!hasWordsThatBeginWith(label, beginnings), entry.group == nullptr,
                        !foldCase(label).starts_with(trim(query)), label.size());
    });
    return found;
  }

  void list() {
    if (!query_.empty()) group_ = nullptr;
    entries_ = !query_.empty() ? matches() : group_ != nullptr ? entriesOf(*group_) : topEntries();
    list_.reveal(0);
  }

  void open(const MenuGroup* group) {
    shell_.later([this, group] {
      group_ = group;
      list();
    });
  }

  void confirm() {
    if (query_.empty()) return closeAnd({});
    if (!entries_.empty()) closeAnd(entries_.front().command->action);
  }

  void drawSearch(Gui& gui, Rect row) {
    if (group_ != nullptr && button(gui, cutLeft(row, gui.px(96)), "Back", {.icon = "previous"}))
      open(nullptr);
    if (textField(gui, row, "Find a command", query_, std::exchange(takesFocus_, false))) list();
  }

  void drawEntry(Gui& gui, Rect rect, std::size_t index) {
    const auto [command, group] = entries_[index];
    if (command == nullptr) {
      if (button(gui, rect, group->title, {Look::Folder, group->icon, group->about})) open(group);
    } else {
      std::string detail =
          shell_.presence().hasKeysAtHand() ? shell_.keymap().captionOf(command->id) : "";
      // A search also says where the command is to be found the next time.
      if (!query_.empty() && group != nullptr && !group->title.empty())
        detail = fmt::format("{}{}{}", group->title, detail.empty() ? "" : "  ·  ", detail);
      const CommandSpec& spec = specOf(command->id);
      const bool isSelected = query_.empty() ? command->selected : index == 0;
      if (button(gui, rect, spec.label, {Look::Row, spec.icon, detail, true, isSelected}))
        closeAnd(command->action);
    }
    if (index == 0) takeFocusByDefault(gui);
  }

  std::string title_;
  std::span<const MenuGroup> groups_;
  Commands commands_;
  const MenuGroup* group_ = nullptr;  // The one that is open.
  std::string query_;
  std::vector<Entry> entries_;
  bool takesFocus_ = false;
};

}  // namespace

void showMenu(Shell& shell, std::string title, std::span<const MenuGroup> groups,
              Commands commands) {
  shell.show<CommandMenu>(std::move(title), groups, std::move(commands));
}

}  // namespace nudge::ui
