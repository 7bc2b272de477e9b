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
      {"Warnings that a level is lost. With All there is no star",
       {"Plain", "All", "None"},
       {1, 2, 0},
       &Settings::warnings},
      {"When only legwork is left, Nudge can finish the level",
       {"Offer Finish", "No Finish"},
       {1, 0},
       &Settings::offersFinish},
      {"Plans use", {"Fewest moves", "Fewest pushes"}, {0, 1}, &Settings::fewestPushes},
      {"Speed of play",
       {"Slow", "Normal", "Fast", "Instant"},
       {50, 100, 200, Settings::kInstant},
       &Settings::speedPercent},
      {"Theme", {"Dark", "Light"}, {0, 1}, &Settings::lightTheme},
      {"Sound", {"Sound on", "Muted"}, {0, 1}, &Settings::muted},
      {"Volume", {"Faint", "Quiet", "Medium", "Loud"}, {10, 25, 50, 100}, &Settings::volumePercent},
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
  // In a window that is too small for all the options, it opens at the one with that caption.
  explicit SettingsSheet(Shell& shell, std::string_view caption = {}) : Dialog(shell) {
    const auto option = std::ranges::find(options(), caption, &Option::caption);
    if (option != options().end()) opensAt_ = kOwnRows + (option - options().begin());
  }

  void draw(Gui& gui) override {
    constexpr float kRow = 76;
    constexpr float kRowOfGroups = 56;
    const std::size_t count = options().size() + kOwnRows;
    const std::size_t columns = gui.narrow() ? 1 : 2;
    const std::size_t rows = (count + columns - 1) / columns;
    Rect room = drawFrame(gui, "Settings",
                          vec2(460 * columns, kRow * static_cast<float>(rows) + kRowOfGroups + 4));
    drawGroups(gui, cutBottom(room, gui.px(kRowOfGroups)));
    if (const auto first = std::exchange(opensAt_, {})) list_.revealAtTop(*first % rows);
    list_.draw(gui, room, rows, gui.px(kRow), [&](std::size_t row, Rect line) {
      for (std::size_t index = row; index < count; index += rows) {
        const Rect rect =
            inset(columnOf(line, index / rows, columns), gui.px(columns > 1 ? 8 : 0), 0);
        if (index == 0) drawAssistance(gui, rect);
        if (index == 1) drawToolset(gui, rect);
        if (index >= kOwnRows) drawOption(gui, rect, options()[index - kOwnRows]);
      }
    });
  }

 private:
  static constexpr std::size_t kOwnRows = 2;  // Those before the options.

  void drawToolset(Gui& gui, Rect rect) {
    constexpr std::array<std::string_view, 2> kLabels{"Few tools", "All tools"};
    std::size_t chosen = shell_.toolbox().hasAll() ? 1 : 0;
    if (choice(gui, captioned(gui, rect, "Tools: as the campaign brings them, or all at once"),
               kLabels, chosen))
      shell_.later([&toolbox = shell_.toolbox(), chosen] { toolbox.chooseAll(chosen == 1); });
  }

  void drawGroups(Gui& gui, Rect row) {
    cutTop(row, gui.px(4));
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
          if (!choice(gui, captioned(gui, rect, option.caption), option.labels, chosen)) return;
          // So that the player hears the volume that they have chosen.
          if (option.member == decltype(option.member)(&Settings::volumePercent))
            shell_.speaker().ask(Sound::Push);
          shell_.set(member, static_cast<std::remove_cvref_t<decltype(settings.*member)>>(
                                 option.values[chosen]));
        },
        option.member);
  }

  std::optional<std::size_t> opensAt_;
};

}  // namespace

void showSettingsSheet(Shell& shell) { shell.show<SettingsSheet>(); }
void showThemeAndVolume(Shell& shell) { shell.show<SettingsSheet>("Theme"); }

}  // namespace nudge::ui
