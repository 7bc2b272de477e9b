#include "ui/shell/input_router.h"

#include <SDL_keyboard.h>

#include <utility>

#include "base/text.h"
#include "ui/board/viewport.h"
#include "ui/shell/pad_bindings.h"

namespace nudge::ui {

namespace {

// ImGui takes the request in one frame, starts editing in the next, and says so in the third.
constexpr int kFramesToFocusField = 3;
// A control acts in one frame, the next finds where the focus should start, and a third puts it
// there.
constexpr int kFramesToSettleFocus = 4;
constexpr int kStepsOfShoulder = 5;

SDL_Keycode arrowFor(Vec2 heading) {
  if (std::abs(heading.x) > std::abs(heading.y)) return heading.x < 0 ? SDLK_LEFT : SDLK_RIGHT;
  return heading.y < 0 ? SDLK_UP : SDLK_DOWN;
}

}  // namespace

void InputRouter::push(const InputEvent& event) {
  notePresence(event);
  queue_.push_back(event);
  // Until an on-screen keyboard is called up, SDL sends no text even for a real one.
  const auto* key = std::get_if<KeyEvent>(&event);
  if (key == nullptr || key->ctrl || key->code < SDLK_SPACE || key->code > SDLK_z ||
      SDL_IsTextInputActive() == SDL_TRUE)
    return;
  const auto letter = static_cast<char>(key->code);
  queue_.emplace_back(TextEvent{{key->shift ? toUpper(letter) : letter}});
}

void InputRouter::notePresence(const InputEvent& event) {
  Presence& presence = shell_.presence();
  const auto* pointer = std::get_if<PointerEvent>(&event);
  if (pointer != nullptr && pointer->kind == PointerEvent::Kind::Down)
    presence.noteDevice(pointer->device == PointerEvent::Device::Finger
                            ? Presence::Device::Finger
                            : Presence::Device::KeysOrMouse);
  if (std::holds_alternative<KeyEvent>(event)) presence.noteDevice(Presence::Device::KeysOrMouse);
  if (std::holds_alternative<PadEvent>(event)) presence.noteDevice(Presence::Device::Controller);
  if (const auto* leave = std::get_if<LeaveEvent>(&event)) {
    if (leave->losesFocus) presence.noteLeaving();
  } else if (pointer != nullptr && pointer->kind == PointerEvent::Kind::Move) {
    presence.noteMovement(gui_.now());
  } else {
    presence.noteAction(gui_.now());
  }
}

void InputRouter::dispatch() {
  pointerMoved_ = layoutStale_ = false;
  if (std::exchange(fingerLifted_, false)) pointAt(std::nullopt);  // A finger does not hover.
  if (framesToWait_ > 0) --framesToWait_;
  while (!queue_.empty() && framesToWait_ == 0) {
    if (!std::visit([this](const auto& event) { return handle(event); }, queue_.front())) return;
    queue_.pop_front();
  }
  // A release that is still waiting came in time.
  if (queue_.empty()) deliver(gestures_.wait(gui_.now()));
}

void InputRouter::pointAt(std::optional<Vec2> position) {
  pointerMoved_ = pointerMoved_ || position != pointer_;
  pointer_ = position;
  imgui_.movePointer(position);
}

void InputRouter::deliver(const std::vector<Gesture>& gestures) {
  for (const Gesture& gesture : gestures) shell_.screen()->onGesture(gesture);
}

InputRouter::Foreground InputRouter::foreground() const {
  const Sheet* sheet = shell_.sheet().get();
  return {sheet, sheet != nullptr ? sheet->page() : 0};
}

bool InputRouter::handle(const PointerEvent& event) {
  if (press_) return continuePress(event);
  const bool overControls = gui_.covers(event.position) && !gestures_.active(event.time);
  if (event.kind == PointerEvent::Kind::Down) {
    if (layoutStale_) return false;
    // Whoever double-clicks a folder or a level does not mean what the first click has brought up.
    if (event.isSecondClick && foreground() != lastPressed_) return true;
    lastPressed_ = foreground();
    gui_.padFocus().setInUse(false);
    if (overControls) return event.device == PointerEvent::Device::OtherButton || beginPress(event);
  }
  if (event.device == PointerEvent::Device::Mouse) pointAt(event.position);

  const Viewport* viewport = shell_.screen()->viewport();
  const float cell = viewport != nullptr ? viewport->projection().unit() : 0;
  gestures_.setSlop(std::max(std::min(gui_.px(5), cell / 2), cell / 6),
                    std::max(gui_.px(14), cell / 3));
  gestures_.eraseWithRightButton(shell_.screen()->isEditor());
  std::vector<Gesture> gestures = gestures_.feed(event);
  for (Gesture& gesture : gestures) {
    if (overControls && std::holds_alternative<gesture::Hover>(gesture)) gesture = gesture::Hover{};
  }
  deliver(gestures);
  return true;
}

// A control has to see the pointer over it for a frame before the press.
bool InputRouter::beginPress(const PointerEvent& event) {
  pointAt(event.position);
  if (pointerMoved_) return false;
  deliver(gestures_.cancel());
  imgui_.setPointerDown(true);
  press_ = event;
  framesToWait_ = 1;
  return true;
}

bool InputRouter::continuePress(const PointerEvent& event) {
  // A new press means that the end of the old one was lost, or that the player has moved on.
  if (event.kind == PointerEvent::Kind::Down) {
    pointAt(std::nullopt);
    endPress();
    return false;
  }
  if (!event.isSamePointer(*press_)) return true;
  pointAt(event.position);
  if (event.kind == PointerEvent::Kind::Move) return true;
  if (pointerMoved_) return false;
  endPress();
  return true;
}

// The control acts in the next frame, and the one after shows what it did.
void InputRouter::endPress() {
  imgui_.setPointerDown(false);
  fingerLifted_ = press_->device == PointerEvent::Device::Finger;
  press_.reset();
  framesToWait_ = 2;
}

bool InputRouter::handle(const WheelEvent& event) {
  const Vec2 at = pointer_.value_or(gui_.screen().centre());
  if (gui_.covers(at)) {
    imgui_.scroll(event.notches);
  } else if (shell_.settings().wheelUndoes && !event.ctrl) {
    constexpr float kMostAtOnce = 100;
    notches_ = std::clamp(notches_ + event.notches, -kMostAtOnce, kMostAtOnce);
    const auto steps = static_cast<int>(notches_);
    notches_ -= static_cast<float>(steps);
    for (int step = 0; step < std::abs(steps); ++step) travel(steps < 0);
  } else {
    deliver({gesture::Look{at, {}, std::pow(1.2F, event.notches)}});
  }
  return true;
}

bool InputRouter::handle(const SideButtonEvent& event) {
  if (!shell_.sheet() && shell_.settings().sideButtonsUndo) travel(event.isForward);
  return true;
}

void InputRouter::travel(bool isForward) {
  const bool isEditor = shell_.screen()->isEditor();
  const CommandId undo = isEditor ? CommandId::UndoEdit : CommandId::Undo;
  const CommandId redo = isEditor ? CommandId::RedoEdit : CommandId::Redo;
  runCommand(
      [&](const Commands& commands) { return commandFor(isForward ? redo : undo, commands); });
}

void InputRouter::runCommand(const std::function<const Command*(const Commands&)>& choose,
                             bool isRepeat) {
  // The command may close the screen, which has to last until it returns.
  const std::shared_ptr<Screen> screen = shell_.screen();
  const Commands commands = screen->commands();
  const Command* command = choose(commands);
  if (command != nullptr && command->enabled && (specOf(command->id).repeats || !isRepeat))
    shell_.attempt(command->action);
  layoutStale_ = true;
  if (shell_.sheet()) framesToWait_ = 2;
}

bool InputRouter::handle(const KeyEvent& event) {
  gui_.padFocus().setInUse(false);
  if (!shell_.sheet()) {
    const auto choose = [&](const Commands& commands) {
      return commandFor(event, shell_.keymap(), commands);
    };
    runCommand(choose, event.isRepeat);
    // The key that opens a sheet must not also type into it.
    if (shell_.sheet() && queue_.size() > 1 && std::holds_alternative<TextEvent>(queue_[1]))
      queue_[1] = TextEvent{};
  } else if (event.code == SDLK_ESCAPE && !event.isRepeat && !imgui_.wantsText()) {
    shell_.closeSheet();
    framesToWait_ = 1;
  } else if (shell_.sheet()->onKey(event) || confirmSheet(event) || imgui_.strike(event)) {
    framesToWait_ = 2;
  }
  return true;
}

// A sheet with nothing to confirm has made its changes already, and so Enter closes it.
bool InputRouter::confirmSheet(const KeyEvent& key) {
  const bool isEnter = key.code == SDLK_RETURN || key.code == SDLK_KP_ENTER;
  if (!isEnter || key.isRepeat || imgui_.wantsText() || gui_.hasFocusedControl()) return false;
  gui_.canBeConfirmed() ? gui_.confirmNextFrame() : shell_.closeSheet();
  return true;
}

bool InputRouter::handle(const PadEvent& event) {
  PadFocus& focus = gui_.padFocus();
  if (focus.isMoving()) return false;
  const bool wasInUse = focus.isInUse();
  focus.setInUse(true);
  if (!press_) pointAt(std::nullopt);
  if (shell_.sheet() || focus.isOnButtons()) {
    // The first press only shows where the focus is.
    if (wasInUse || event.control == PadEvent::Control::B) steerControls(event);
  } else if (event.control == PadEvent::Control::Y) {
    focus.setOnButtons(true);
  } else {
    runCommand([&](const Commands& commands) { return actionFor(event, commands).command; },
               event.isRepeat);
    if (!shell_.sheet()) return true;
  }
  framesToWait_ = wasInUse && event.control == PadEvent::Control::Move ? 2 : kFramesToSettleFocus;
  return true;
}

void InputRouter::steerControls(const PadEvent& event) {
  using Control = PadEvent::Control;
  PadFocus& focus = gui_.padFocus();
  const bool moves = event.control == Control::Move || event.control == Control::Aim;
  if (imgui_.wantsText() && event.control != Control::A) {
    focus.noteSteering();
    imgui_.leaveField();
  } else if (moves || event.control == Control::A) {
    focus.noteSteering();
    imgui_.strike({moves ? arrowFor(event.heading) : SDLK_RETURN});
  } else if (event.control == Control::LeftShoulder || event.control == Control::RightShoulder) {
    // Sheets have long lists, and the screens long rows.
    const Vec2 onward = shell_.sheet() ? Vec2{0, 1} : Vec2{1, 0};
    const PadEvent step{Control::Move, onward * (event.control == Control::LeftShoulder ? -1 : 1)};
    for (int count = 0; count < kStepsOfShoulder; ++count) queue_.emplace_back(step);
  } else if (event.control == Control::B) {
    shell_.sheet() ? shell_.closeSheet() : focus.setOnButtons(false);
  } else if (event.control == Control::Y) {
    focus.setOnButtons(false);
  } else if (event.control == Control::Start || event.control == Control::Back) {
    shell_.closeAllSheets();
    focus.setOnButtons(false);
  }
}

bool InputRouter::handle(const TextEvent& event) {
  if (event.text.empty()) return true;
  const bool hasWaited = std::exchange(awaitingField_, false);
  if (!imgui_.wantsText()) {
    // A space has just pressed a button.
    awaitingField_ =
        !hasWaited && event.text != " " && shell_.sheet() && shell_.sheet()->focusField();
    if (awaitingField_) framesToWait_ = kFramesToFocusField;
    return !awaitingField_;
  }
  imgui_.type(event.text);
  framesToWait_ = 1;
  return true;
}

bool InputRouter::handle(const DropEvent& event) {
  if (event.kind == DropEvent::Kind::Line) {
    droppedText_ += event.text + '\n';
    return true;
  }
  shell_.attempt([&] {
    if (event.kind == DropEvent::Kind::File) return shell_.open(event.text);
    if (!droppedText_.empty()) shell_.takeText(std::exchange(droppedText_, {}));
  });
  framesToWait_ = 1;
  return true;
}

bool InputRouter::handle(const LeaveEvent& event) {
  if (event.losesFocus) deliver(gestures_.cancel());
  if (event.losesFocus || !press_) pointAt(std::nullopt);
  if (event.losesFocus && press_) endPress();
  deliver({gesture::Hover{}});
  return true;
}

}  // namespace nudge::ui
