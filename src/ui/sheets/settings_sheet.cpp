#include "ui/sheets/settings_sheet.h"

#include "ui/sheets/assistance_sheet.h"
#include "ui/shell/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/scroll_list.h"

namespace nudge::ui {
namespace {

struct Option {
  std::string_view caption;
  std::vector<std::string_view> labels;
  std::vector<int> values;
  std::variant<int Settings::*, bool Settings::*> member;
};

const std::vector<Option>& options() {
  static const std::vector<Option> all{
      {"Theme", {"Dark", "Light"}, {0, 1}, &Settings::lightTheme},
      {"Sound", {"Sound on", "Muted"}, {0, 1}, &Settings::muted},
      {"Plans use", {"Fewest moves", "Fewest pushes"}, {0, 1}, &Settings::fewestPushes},
      {"When a move loses the level", {"Warn me", "No warnings"}, {1, 0}, &Settings::warnings},
      {"Speed",
       {"Slow", "Normal", "Fast", "Instant"},
       {50, 100, 200, Settings::kInstant},
       &Settings::speedPercent},
      {"Size of text and buttons",
       {"Auto", "100%", "125%", "150%", "200%", "300%"},
       {Settings::kAutomatic, 100, 125, 150, 200, 300},
       &Settings::scalePercent},
      {"Arrow pad", {"No pad", "Show pad"}, {0, 1}, &Settings::arrowPad},
  };
  return all;
}

class SettingsSheet final : public Sheet {
 public:
  explicit SettingsSheet(Shell& shell) : shell_(shell) {}

  void draw(Gui& gui) override {
    constexpr float kRow = 78;
    const std::size_t rows = options().size() + 1;
    const Rect room =
        drawSheetFrame(gui, shell_, "Settings", {480, kRow * static_cast<float>(rows) + 4});
    list_.draw(gui, room, rows, gui.px(kRow), [&](std::size_t index, Rect rect) {
      index == 0 ? drawAssistance(gui, rect) : drawOption(gui, rect, options()[index - 1]);
    });
  }

 private:
  void drawAssistance(Gui& gui, Rect rect) {
    const Workspace& workspace = shell_.workspace();
    const bool isPlayable = workspace.session() != nullptr;
    if (button(gui, captioned(gui, rect, "Assistance"),
               isPlayable ? workspace.helpLevel().label : "Open a playable level to choose",
               {ButtonStyle::Look::Filled, "assist", {}, isPlayable}))
      shell_.show(makeAssistanceSheet(shell_));
  }

  void drawOption(Gui& gui, Rect rect, const Option& option) {
    Settings settings = shell_.workspace().settings();
    std::visit(
        [&](auto member) {
          std::size_t chosen =
              std::ranges::find(option.values, int{settings.*member}) - option.values.begin();
          if (choice(gui, captioned(gui, rect, option.caption), option.labels, chosen))
            settings.*member = option.values[chosen];
        },
        option.member);
    shell_.workspace().setSettings(settings);
  }

  Shell& shell_;
  ScrollList list_;
};

}  // namespace

std::shared_ptr<Sheet> makeSettingsSheet(Shell& shell) {
  return std::make_shared<SettingsSheet>(shell);
}

}  // namespace nudge::ui
