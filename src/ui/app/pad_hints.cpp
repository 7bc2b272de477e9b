#include "ui/app/pad_hints.h"

#include "ui/shell/pad_bindings.h"

namespace nudge::ui {
namespace {

using Control = PadEvent::Control;

struct PadHint {
  std::string button;
  std::string word;
};

// The most needed come first, as a narrow window has no room for all.
std::vector<PadHint> hintsFor(Gui& gui, Shell& shell, const Controllers& controllers) {
  const auto nameOf = [&](Control control) { return std::string(controllers.nameOf(control)); };
  if (shell.sheet() || gui.padFocus().isOnButtons()) {
    return {{nameOf(Control::Move), "Move"},
            {nameOf(Control::A), "Choose"},
            {nameOf(Control::B), shell.sheet() ? "Back" : "Back to the board"},
            {nameOf(Control::LeftShoulder) + " " + nameOf(Control::RightShoulder), "Move faster"}};
  }
  const Commands commands = shell.screen()->commands();
  std::vector<PadHint> hints;
  const auto add = [&](Control control, std::string name) {
    const PadAction action = actionFor({control}, commands);
    if (action.command != nullptr) hints.push_back({std::move(name), std::string(action.word)});
  };
  for (const Control control : {Control::Move, Control::A, Control::B})
    add(control, nameOf(control));
  const std::optional<std::string> suggested = gui.labelAt(gui.padFocus().suggested());
  hints.push_back({nameOf(Control::Y), suggested ? "To “" + *suggested + "”" : "Buttons"});
  for (const Control control : {Control::Start, Control::X}) add(control, nameOf(control));
  add(Control::RightShoulder, nameOf(Control::LeftShoulder) + " " + nameOf(Control::RightShoulder));
  for (const Control control :
       {Control::RightStick, Control::Back, Control::LeftTrigger, Control::RightTrigger}) {
    if (control != Control::LeftTrigger ||
        actionFor({control}, commands).command != actionFor({Control::B}, commands).command)
      add(control, nameOf(control));
  }
  return hints;
}

float widthOfKey(const Gui& gui, const PadHint& hint) {
  return std::max(gui.measure(hint.button, Font::Small).x + gui.px(12), gui.px(22));
}

float widthOf(const Gui& gui, const PadHint& hint) {
  return widthOfKey(gui, hint) + gui.measure(hint.word, Font::Small).x + gui.px(20);
}

void drawHintRow(Gui& gui, Rect row, std::span<const PadHint> hints) {
  for (const PadHint& hint : hints) {
    Rect rect = inset(cutLeft(row, widthOf(gui, hint)), gui.px(6), gui.px(1));
    const Rect key = cutLeft(rect, widthOfKey(gui, hint));
    gui.box(key, gui.palette().text, 11);
    gui.text(key, hint.button, {Font::Small, Align::Centre, gui.palette().panel});
    gui.text(rect, hint.word, {Font::Small, Align::Right});
  }
}

}  // namespace

void drawPadHints(Gui& gui, Rect strip, Shell& shell, const Controllers& controllers) {
  if (!gui.padFocus().isInUse()) return;
  gui.box(strip, gui.palette().panel);
  const std::vector<PadHint> hints = hintsFor(gui, shell, controllers);
  std::size_t count = 0;
  float width = 0;
  for (; count < hints.size() && width + widthOf(gui, hints[count]) <= strip.width(); ++count)
    width += widthOf(gui, hints[count]);
  drawHintRow(gui, noWiderThan(strip, width), std::span(hints).first(count));
}

}  // namespace nudge::ui
