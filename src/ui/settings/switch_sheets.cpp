#include "ui/settings/settings_pages.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/menus.h"

namespace nudge::ui {
namespace {

struct Switch {
  bool Settings::*setting;
  std::string_view label;
  std::string_view about;
};

constexpr auto kViewSwitches = std::to_array<Switch>({
    {&Settings::turnsToFit, "Turn to fit", "In a tall window, where that makes a level larger"},
    {&Settings::coordinates, "Coordinates", "Numbers the columns and rows"},
    {&Settings::deadCells, "Dead cells", "Hatches floor where a crate would be lost"},
    {&Settings::timer, "Timer", "It stops while you are away"},
    {&Settings::reducedMotion, "Reduced motion", "No confetti, hopping or gliding view"},
});

constexpr auto kPointerSwitches = std::to_array<Switch>({
    {&Settings::wheelUndoes, "The wheel undoes and redoes", "Hold Ctrl to zoom with it"},
    {&Settings::sideButtonsUndo, "Side buttons undo and redo", "Back and forward, on the mouse"},
    {&Settings::swipeSteps, "Swipe to step", "Two fingers still move the view"},
    {&Settings::tapPushes, "Tap to push", "A tap on a crate beside the pusher pushes it"},
});

class SwitchSheet : public Dialog {
 public:
  SwitchSheet(Shell& shell, std::string_view title, std::span<const Switch> switches)
      : Dialog(shell), title_(title), switches_(switches) {}

  void draw(Gui& gui) override { drawSwitches(gui, drawFrameWith(gui, 0)); }

 protected:
  static constexpr float kRow = 60;

  Rect drawFrameWith(Gui& gui, float moreHeight) {
    return drawFrame(gui, title_,
                     {460, kRow * static_cast<float>(switches_.size()) + moreHeight + 4});
  }

  void drawSwitches(Gui& gui, Rect room) {
    list_.draw(gui, room, switches_.size(), gui.px(kRow), [&](std::size_t index, Rect rect) {
      const Switch& one = switches_[index];
      bool isOn = shell_.settings().*one.setting;
      if (toggle(gui, rect, one.label, isOn, one.about)) shell_.set(one.setting, isOn);
    });
  }

 private:
  std::string_view title_;
  std::span<const Switch> switches_;
};

class ViewSheet final : public SwitchSheet {
 public:
  explicit ViewSheet(Shell& shell) : SwitchSheet(shell, "View", kViewSwitches) {}

  void draw(Gui& gui) override {
    Rect room = drawFrameWith(gui, kRow + kKeyRow + kTouchSize);
    drawTurns(gui, cutTop(room, gui.px(kRow + kKeyRow)));
    drawTimerReset(gui, cutBottom(room, gui.px(kTouchSize)));
    drawSwitches(gui, room);
  }

 private:
  static constexpr float kKeyRow = 24;

  // A turn closes the sheets, to show what it has done.
  void drawTurns(Gui& gui, Rect row) {
    constexpr auto kTurns = std::to_array<std::pair<CommandId, std::string_view>>({
        {CommandId::TurnViewLeft, "Rotate left"},
        {CommandId::TurnViewRight, "Rotate right"},
        {CommandId::MirrorView, "Mirror"},
        {CommandId::FlipView, "Flip"},
        {CommandId::ResetView, "As written"},
    });
    const Commands commands =
        followedBy([&shell = shell_] { shell.closeAllSheets(); }, shell_.screen()->commands());
    const Rect keys = cutBottom(row, gui.px(kKeyRow));
    for (std::size_t i = 0; i < kTurns.size(); ++i) {
      const auto [id, label] = kTurns[i];
      drawButton(gui, shell_, columnOf(row, i, kTurns.size()), commands, id,
                 {Look::Tool, specOf(id).icon}, label);
      if (shell_.presence().hasKeysAtHand())
        gui.note(columnOf(keys, i, kTurns.size()), shell_.keymap().captionOf(id), Align::Centre);
    }
  }

  void drawTimerReset(Gui& gui, Rect rect) {
    const std::shared_ptr<LevelInPlay> level = shell_.current().inPlay();
    const bool hasTime = level != nullptr && level->viewAndTime().time.count() > 0;
    if (button(gui, rect, "Set this level's timer to zero", {.enabled = hasTime}) && hasTime)
      shell_.later([level] { level->viewAndTime().time = {}; });
  }
};

}  // namespace

void showViewSheet(Shell& shell) { shell.show<ViewSheet>(); }

void showMouseAndTouchSheet(Shell& shell) {
  shell.show<SwitchSheet>("Mouse and touch", kPointerSwitches);
}

}  // namespace nudge::ui
