#include <fmt/core.h>

#include "ui/settings/settings_pages.h"
#include "ui/shell/dialogs.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

constexpr float kRow = 58;
constexpr float kCaption = 34;

class AssistanceSheet final : public Dialog {
 public:
  using Dialog::Dialog;

  void draw(Gui& gui) override {
    // A dropped file may have opened a level that cannot be played.
    if (!level_) return shell_.closeSheet();
    const auto rows = static_cast<float>(scale().levels.size());
    Rect room = drawFrame(gui, "Assistance", {500, kRow * rows + 2 * kCaption + 2});
    const bool isRaised =
        &level_->assistanceLevel() != &scale().levelOf(shell_.settings().assistanceFor(puzzle()));
    gui.note(inset(cutBottom(room, gui.px(kCaption)), gui.px(12), 0),
             isRaised ? fmt::format("This lesson uses “{}” all the same",
                                    level_->assistanceLevel().label)
                      : "Hints only come when you ask, and cost the star");
    gui.note(inset(cutTop(room, gui.px(kCaption)), gui.px(12), 0),
             isLegwork(scale().levels.back().assistance)
                 ? "With either, the puzzle is yours and a win earns a star"
                 : "The starred ones leave the puzzle to you: a win earns a star");
    list_.draw(gui, room, scale().levels.size(), gui.px(kRow),
               [&](std::size_t index, Rect rect) { drawOption(gui, rect, scale().levels[index]); });
  }

 private:
  const AssistanceScale& scale() const { return level_->assistanceScale(); }
  std::string_view puzzle() const { return level_->level().setup->puzzleName(); }

  void drawOption(Gui& gui, Rect rect, const AssistanceLevel& level) {
    const Palette& palette = gui.palette();
    const bool chosen = &scale().levelOf(shell_.settings().assistanceFor(puzzle())) == &level;
    const Touch touch = hotspot(gui, rect, level.label);
    if (touch.pressed) choose(level.setting);
    if (chosen) takeFocusByDefault(gui);
    if (chosen || touch.hovered) gui.box(rect.grown(-gui.px(2)), palette.control, 10);
    gui.icon(chosen ? "solved" : "waiting", cutLeft(rect, gui.px(48)).centre(),
             chosen ? palette.accent : palette.quietText);
    rect = inset(rect, 0, gui.px(7));
    cutRight(rect, gui.px(12));
    Rect title = cutTop(rect, gui.px(24));
    gui.text(title, level.label, {Font::Strong});
    if (isLegwork(level.assistance)) {
      gui.icon("star", cutRight(title, gui.px(22)).centre(), palette.goal, 17);
      if (&scale().levelOf(kDefaultAssistance) == &level)
        gui.note(inset(title, gui.px(4), 0), "Default", Align::Right);
    } else {
      gui.text(title, "Can solve parts of the puzzle",
               {Font::Small, Align::Right, palette.warning});
    }
    gui.note(rect, level.description);
  }

  void choose(Assistance setting) {
    Settings::ByName<Assistance> chosen = shell_.settings().assistance;
    chosen[std::string(puzzle())] = setting;
    shell_.set(&Settings::assistance, chosen);
    shell_.closeSheet();
  }

  const std::shared_ptr<LevelInPlay>& level_ = shell_.current().inPlay();
};

}  // namespace

void showAssistanceSheet(Shell& shell) { shell.show<AssistanceSheet>(); }

}  // namespace nudge::ui
