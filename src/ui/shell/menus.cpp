#include "ui/shell/menus.h"

#include "ui/shell/dialogs.h"

namespace nudge::ui {
namespace {

class Menu final : public Dialog {
 public:
  Menu(Shell& shell, std::string title, std::vector<MenuItem> items)
      : Dialog(shell), title_(std::move(title)), items_(std::move(items)) {}

  void draw(Gui& gui) override {
    const std::size_t columns = gui.narrow() || items_.size() < 8 ? 1 : 2;
    const std::size_t rows = (items_.size() + columns - 1) / columns;
    const Rect room =
        drawFrame(gui, title_, vec2(370 * columns, kTouchSize * static_cast<float>(rows) + 1));
    list_.draw(gui, room, rows, gui.px(kTouchSize), [&](std::size_t row, Rect rect) {
      for (std::size_t column = 0; column < columns && column * rows + row < items_.size();
           ++column) {
        drawItem(gui, columnOf(rect, column, columns), items_[column * rows + row]);
      }
    });
  }

  bool onKey(const KeyEvent& key) override {
    const auto found = std::ranges::find_if(items_, [&](const MenuItem& item) {
      return item.enabled && item.command && !key.isRepeat &&
             shell_.keymap().gives(key, *item.command);
    });
    if (found != items_.end()) closeAnd(found->action);
    return found != items_.end();
  }

 private:
  void drawItem(Gui& gui, Rect rect, const MenuItem& item) {
    const std::string keys = item.command ? shell_.keymap().captionOf(*item.command) : "";
    if (button(gui, rect, item.label, {Look::Row, item.icon, keys, item.enabled, item.selected}))
      closeAnd(item.action);
  }

  std::string title_;
  std::vector<MenuItem> items_;
};

}  // namespace

void showChoiceMenu(Shell& shell, std::string title, std::vector<MenuItem> items) {
  shell.show<Menu>(std::move(title), std::move(items));
}

void showMenu(Shell& shell, std::string title, const Commands& commands) {
  std::vector<MenuItem> items;
  for (const Command& command : commandsAt(CommandSpec::Home::Menu, commands)) {
    const CommandSpec& spec = specOf(command.id);
    items.push_back({std::string(spec.label), spec.icon, command.action, command.enabled,
                     command.selected, command.id});
  }
  showChoiceMenu(shell, std::move(title), std::move(items));
}

void drawButton(Gui& gui, Shell& shell, Rect rect, const Commands& commands, CommandId id,
                ButtonStyle style, std::string_view label) {
  const Command* command = commandFor(id, commands);
  style.enabled = style.enabled && command != nullptr && command->enabled;
  if (button(gui, rect, label.empty() ? specOf(id).label : label, style))
    shell.later(command->action);
}

void drawTools(Gui& gui, Shell& shell, Rect rect, std::span<const Command> tools) {
  for (std::size_t i = 0; i < tools.size(); ++i) {
    const Command& tool = tools[i];
    const CommandSpec& spec = specOf(tool.id);
    if (button(gui, columnOf(rect, i, tools.size()), spec.label,
               {Look::Tool, spec.icon, {}, tool.enabled, tool.selected, spec.repeats})) {
      shell.later(tool.action);
    }
  }
}

}  // namespace nudge::ui
