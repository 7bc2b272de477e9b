#include "ui/settings/settings_pages.h"
#include "ui/shell/dialogs.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

struct Option {
  std::string_view caption;
  std::vector<std::string_view> labels;
  std::vector<int> values;
  std::variant<int Settings::*, bool Settings::*, Warnings Settings::*> member;
};

const std::vector<Option>& options() {
  static const std::vector<Option> all{
      {"Warnings: only of plain losses, or of all, for no star",
       {"Plain", "All", "None"},
       {1, 2, 0},
       &Settings::warnings},
      {"When the rest is mere repetition",
       {"Offer Finish", "No Finish"},
       {1, 0},
       &Settings::offersFinish},
      {"Theme", {"Dark", "Light"}, {0, 1}, &Settings::lightTheme},
      {"Sound", {"Sound on", "Muted"}, {0, 1}, &Settings::muted},
      {"Plans use", {"Fewest moves", "Fewest pushes"}, {0, 1}, &Settings::fewestPushes},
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

struct SettingGroup {
  std::string_view label;
  std::string_view icon;
  void (*show)(Shell&);
};

constexpr auto kSettingGroups = std::to_array<SettingGroup>({
    {"Skin", "skin", showSkinSheet},
    {"View", "eye", showViewSheet},
    {"Mouse and touch", "mouse", showMouseAndTouchSheet},
    {"Keys", "keyboard", showKeysSheet},
});

class SettingsSheet final : public Dialog {
 public:
  using Dialog::Dialog;

  void draw(Gui& gui) override {
    constexpr float kRow = 76;
    const std::size_t count = options().size() + 1;
    const std::size_t columns = gui.narrow() ? 1 : 2;
    const std::size_t rows = (count + columns - 1) / columns;
    const Rect room =
        drawFrame(gui, "Settings", vec2(460 * columns, kRow * static_cast<float>(rows + 1) + 4));
    list_.draw(gui, room, rows + 1, gui.px(kRow), [&](std::size_t row, Rect line) {
      if (row == rows) return drawGroups(gui, line);
      for (std::size_t index = row; index < count; index += rows) {
        const Rect rect =
            inset(columnOf(line, index / rows, columns), gui.px(columns > 1 ? 8 : 0), 0);
        index == 0 ? drawAssistance(gui, rect) : drawOption(gui, rect, options()[index - 1]);
      }
    });
  }

 private:
  void drawGroups(Gui& gui, Rect row) {
    cutTop(row, gui.px(10));
    gui.box(cutTop(row, gui.px(1)), gui.palette().control);
    for (std::size_t i = 0; i < kSettingGroups.size(); ++i) {
      const SettingGroup& group = kSettingGroups[i];
      if (button(gui, columnOf(row, i, kSettingGroups.size()), group.label,
                 {Look::Tool, group.icon}))
        group.show(shell_);
    }
  }

  void drawAssistance(Gui& gui, Rect rect) {
    const auto& level = shell_.current().inPlay();
    const bool isPlayable = level != nullptr;
    rect = captioned(gui, rect, "Assistance");
    if (isPlayable) gui.offerFocus(rect, PadFocus::Claim::Default);
    if (button(gui, rect,
               isPlayable ? level->assistanceLevel().label : "Open a playable level to choose",
               {Look::Filled, "assist", {}, isPlayable}))
      showAssistanceSheet(shell_);
  }

  void drawOption(Gui& gui, Rect rect, const Option& option) {
    const Settings& settings = shell_.settings();
    std::visit(
        [&](auto member) {
          std::size_t chosen =
              std::ranges::find(option.values, static_cast<int>(settings.*member)) -
              option.values.begin();
          if (choice(gui, captioned(gui, rect, option.caption), option.labels, chosen))
            shell_.set(member, static_cast<std::remove_cvref_t<decltype(settings.*member)>>(
                                   option.values[chosen]));
        },
        option.member);
  }
};

}  // namespace

void showSettingsSheet(Shell& shell) { shell.show<SettingsSheet>(); }

}  // namespace nudge::ui
