#include "ui/shell/pad_bindings.h"

#include <array>

namespace nudge::ui {
namespace {

using Control = PadEvent::Control;
using Id = CommandId;

struct Binding {
  Control control;
  std::string_view word;
  Id first;
  Id last = first;  // Of several, the one is taken that leads most nearly the way that was pressed.
};

// A control goes to the first of its rows that the screen has a command for. Y is not here, as it
// always leads to the buttons.
constexpr auto kBindings = std::to_array<Binding>({
    {Control::Move, "Cursor", Id::CursorLeft, Id::CursorDown},
    {Control::Move, "Move", Id::StepLeft, Id::StepDownRight},
    {Control::Move, "Cursor", Id::StartCursor},
    {Control::Aim, "Jump", Id::JumpLeft, Id::JumpDown},
    {Control::Aim, "Side", Id::TapLeftSide, Id::TapBottomSide},
    {Control::A, "Go on", Id::Continue},
    {Control::A, "End the drag", Id::EndDrag},
    {Control::A, "Tap", Id::TapAtCursor},
    {Control::A, "Point", Id::NextStop},
    {Control::A, "Point", Id::StartCursor},
    {Control::B, "Cancel", Id::Cancel},
    {Control::B, "Cancel", Id::Deselect},
    {Control::B, "Hide cursor", Id::HideCursor},
    {Control::B, "Undo", Id::Undo},
    {Control::B, "Undo", Id::UndoEdit},
    {Control::X, "End the drag", Id::EndDrag},
    {Control::X, "Drag", Id::BeginDrag},
    {Control::X, "Hold", Id::HoldAtCursor},
    {Control::X, "Take the next", Id::NextPiece},
    {Control::Back, "Map", Id::Map},
    {Control::Back, "Editor", Id::BackToEditor},
    {Control::Back, "Done", Id::Done},
    {Control::Start, "Menu", Id::Menu},
    {Control::Start, "Board", Id::BoardMenu},
    {Control::LeftShoulder, "Jump cursor", Id::PreviousStop},
    {Control::LeftShoulder, "Tool", Id::PreviousTool},
    {Control::RightShoulder, "Jump cursor", Id::NextStop},
    {Control::RightShoulder, "Tool", Id::NextTool},
    {Control::LeftTrigger, "Undo", Id::Undo},
    {Control::LeftTrigger, "Undo", Id::UndoEdit},
    {Control::RightTrigger, "Redo", Id::Redo},
    {Control::RightTrigger, "Redo", Id::RedoEdit},
    {Control::LeftStick, "Zoom", Id::ZoomIn},
    {Control::RightStick, "Hint", Id::Hint},
});

}  // namespace

PadAction actionFor(const PadEvent& press, const Commands& commands) {
  for (const Binding& binding : kBindings) {
    if (binding.control != press.control) continue;
    const Command* best = nullptr;
    for (const Command& command : commands) {
      if (command.id < binding.first || command.id > binding.last || command.needsCtrl) continue;
      if (best == nullptr || dot(command.heading - best->heading, press.heading) > 0)
        best = &command;
    }
    if (best != nullptr) return {best, binding.word};
  }
  return {};
}

}  // namespace nudge::ui
