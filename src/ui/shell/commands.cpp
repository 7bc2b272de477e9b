#include "ui/shell/commands.h"

#include "base/text.h"
#include "ui/shell/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/scroll_list.h"

namespace nudge::ui {
namespace {

class Menu final : public Sheet {
 public:
  Menu(Shell& shell, std::string title, Commands commands)
      : shell_(shell), title_(std::move(title)), commands_(std::move(commands)) {}

  void draw(Gui& gui) override {
    const std::size_t columns = gui.narrow() || commands_.size() < 8 ? 1 : 2;
    const std::size_t rows = (commands_.size() + columns - 1) / columns;
    const Rect room = drawSheetFrame(
        gui, shell_, title_, vec2(370 * columns, kTouchSize * static_cast<float>(rows) + 1));
    list_.draw(gui, room, rows, gui.px(kTouchSize), [&](std::size_t row, Rect rect) {
      for (std::size_t column = 0; column < columns && column * rows + row < commands_.size();
           ++column) {
        drawItem(gui, columnOf(rect, column, columns), commands_[column * rows + row]);
      }
    });
  }

  bool onKey(const KeyEvent& key) override {
    const auto found = std::ranges::find_if(
        commands_, [&](const Command& one) { return one.enabled && key.is(one.keys); });
    if (found != commands_.end()) run(*found);
    return found != commands_.end();
  }

 private:
  void run(const Command& command) {
    shell_.later(command.action);
    shell_.closeSheet();
  }

  void drawItem(Gui& gui, Rect rect, const Command& command) {
    const std::string keys = keyCaption(command.keys);
    if (button(gui, rect, command.label,
               {ButtonStyle::Look::Row, command.icon, keys, command.enabled, command.selected}))
      run(command);
  }

  Shell& shell_;
  std::string title_;
  Commands commands_;
  ScrollList list_;
};

}  // namespace

Commands joined(std::initializer_list<Commands> groups) {
  Commands all;
  for (const Commands& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

bool runCommandOf(const KeyEvent& key, const Commands& commands, Shell& shell) {
  const auto found = std::ranges::find_if(
      commands, [&](const Command& command) { return key.isOrRepeats(command.keys); });
  if (found == commands.end()) return false;
  if (found->enabled && (found->repeats || !key.isRepeat)) shell.attempt(found->action);
  return true;
}

std::string keyCaption(std::string_view keys) {
  std::string caption(keys.substr(0, keys.find('|')));
  for (std::size_t i = 0; i < caption.size(); ++i) {
    if (i == 0 || caption[i - 1] == '+') caption[i] = toUpper(caption[i]);
  }
  return caption;
}

void drawTools(Gui& gui, Shell& shell, Rect rect, std::span<const Command> tools) {
  for (std::size_t i = 0; i < tools.size(); ++i) {
    const Command& tool = tools[i];
    if (button(gui, columnOf(rect, i, tools.size()), tool.label,
               {ButtonStyle::Look::Tool, tool.icon, {}, tool.enabled, tool.selected})) {
      shell.later(tool.action);
    }
  }
}

Commands commandsAt(Command::Home home, Commands commands) {
  std::erase_if(commands, [home](const Command& command) { return command.home != home; });
  return commands;
}

std::shared_ptr<Sheet> makeMenu(Shell& shell, std::string title, Commands commands) {
  return std::make_shared<Menu>(shell, std::move(title), std::move(commands));
}

}  // namespace nudge::ui
