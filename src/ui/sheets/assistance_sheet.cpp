#include "ui/sheets/assistance_sheet.h"

#include <fmt/core.h>

#include "ui/shell/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/scroll_list.h"

namespace nudge::ui {
namespace {

class AssistanceSheet final : public Sheet {
 public:
  explicit AssistanceSheet(Shell& shell) : shell_(shell) {}

  void draw(Gui& gui) override {
    constexpr float kRow = 58;
    constexpr float kFooter = 40;
    Rect room =
        drawSheetFrame(gui, shell_, "Assistance", {480, kRow * kHelpSettings.size() + kFooter + 2});
    const Workspace& workspace = shell_.workspace();
    gui.text(inset(cutBottom(room, gui.px(kFooter)), gui.px(12), 0),
             workspace.help() > workspace.settings().help
                 ? fmt::format("This lesson uses “{}” all the same", nameOf(workspace.help()))
                 : "Hints only ever come when you ask",
             {Font::Small, Align::Left, gui.palette().quietText});
    list_.draw(gui, room, kHelpSettings.size(), gui.px(kRow),
               [&](std::size_t index, Rect rect) { drawOption(gui, rect, index); });
  }

 private:
  void drawOption(Gui& gui, Rect rect, std::size_t index) {
    const Palette& palette = gui.palette();
    Settings settings = shell_.workspace().settings();
    const Help help = kHelpSettings[index];
    const bool chosen = settings.help == help;
    const HelpWording& wording = shell_.workspace().helpWording();
    const Touch touch = hotspot(gui, rect, wording.labelOf(help));
    if (chosen) takeKeyboardFocusByDefault();
    if (chosen || touch.hovered) gui.box(rect.grown(-gui.px(2)), palette.control, 10);
    gui.icon(chosen ? "solved" : "waiting", cutLeft(rect, gui.px(48)).centre(),
             chosen ? palette.accent : palette.quietText);
    rect = inset(rect, 0, gui.px(7));
    gui.text(cutTop(rect, gui.px(24)), wording.labelOf(help), {Font::Strong});
    gui.text(rect, wording.descriptions[index], {Font::Small, Align::Left, palette.quietText});
    if (!touch.pressed) return;
    settings.help = help;
    shell_.workspace().setSettings(settings);
    shell_.closeSheet();
  }

  Shell& shell_;
  ScrollList list_;
};

}  // namespace

std::shared_ptr<Sheet> makeAssistanceSheet(Shell& shell) {
  return std::make_shared<AssistanceSheet>(shell);
}

}  // namespace nudge::ui
