#include "ui/shell/menus.h"

#include "ui/shell/dialogs.h"

namespace nudge::ui {
namespace {

class ChoiceMenu final : public Dialog {
 public:
  ChoiceMenu(Shell& shell, std::string title, std::vector<MenuItem> items)
      : Dialog(shell), title_(std::move(title)), items_(std::move(items)) {}

  void draw(Gui& gui) override {
    const std::size_t columns = gui.narrow() || items_.size() < 8 ? 1 : 2;
    const std::size_t rows = (items_.size() + columns - 1) / columns;
    const Rect room =
        drawFrame(gui, title_, vec2(370 * columns, kTouchSize * static_cast<float>(rows) + 1));
    list_.draw(gui, room, rows, gui.px(kTouchSize), [&](std::size_t row, Rect rect) {
      for (std::size_t column = 0; column < columns && column * rows + row < items_.size();
           ++column) {
        const MenuItem& item = items_[column * rows + row];
        if (button(gui, columnOf(rect, column, columns), item.label,
                   {Look::Row, item.icon, {}, true, item.selected}))
          closeAnd(item.action);
      }
    });
  }

 private:
  std::string title_;
  std::vector<MenuItem> items_;
};

}  // namespace

void showChoiceMenu(Shell& shell, std::string title, std::vector<MenuItem> items) {
  std::erase_if(items, [](const MenuItem& item) { return !item.applies; });
  shell.show<ChoiceMenu>(std::move(title), std::move(items));
}

void drawButton(Gui& gui, Shell& shell, Rect rect, const Commands& commands, CommandId id,
                ButtonStyle style, std::string_view label) {
  const Command* command = commandFor(id, commands);
  style.enabled = style.enabled && command != nullptr && command->enabled;
  style.selected = style.selected || (command != nullptr && command->selected);
  if (button(gui, rect, label.empty() ? specOf(id).label : label, style))
    shell.later(command->action);
}

void drawTools(Gui& gui, Shell& shell, Rect rect, std::span<const Command> tools) {
  for (std::size_t i = 0; i < tools.size(); ++i) {
    const Command& tool = tools[i];
    const CommandSpec& spec = specOf(tool.id);
    if (button(gui, placeAlong(rect, i, tools.size(), {rect.width(), gui.px(66)}), spec.label,
               {Look::Tool, spec.icon, {}, tool.enabled, tool.selected, spec.repeats})) {
      shell.later(tool.action);
    }
  }
}

}  // namespace nudge::ui
