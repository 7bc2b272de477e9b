#pragma once

#include <deque>

#include "ui/shell/shell.h"

namespace nudge::ui {

// Hands each input event, in order, to the controls or to the board, never to both. Where ImGui
// needs a frame to see an event, the ones behind it wait instead of being merged or lost.
class InputRouter {
 public:
  InputRouter(Shell& shell, Gui& gui, ImGuiBackend& imgui)
      : shell_(shell), gui_(gui), imgui_(imgui) {}

  void push(const InputEvent& event);
  // Call before each frame.
  void dispatch();
  // When a press on the board becomes a long one, which takes a frame to notice.
  std::optional<double> holdDue() const { return gestures_.holdDue(); }
  // Whether everything pushed has been acted on and drawn.
  bool idle() const { return queue_.empty() && framesToWait_ == 0 && !layoutStale_; }

 private:
  // The top sheet, if any, and its page.
  using Foreground = std::pair<const Sheet*, std::size_t>;

  // A handler returns false to be given the event again after a frame.
  bool handle(const PointerEvent& event);
  bool handle(const WheelEvent& event);
  bool handle(const SideButtonEvent& event);
  bool handle(const KeyEvent& event);
  bool handle(const PadEvent& event);
  bool handle(const TextEvent& event);
  bool handle(const DropEvent& event);
  bool handle(const LeaveEvent& event);

  // Runs the screen's command that `choose` picks, if there is one and it can be run.
  void runCommand(const std::function<const Command*(const Commands&)>& choose,
                  bool isRepeat = false);
  bool confirmSheet(const KeyEvent& key);
  void steerControls(const PadEvent& event);
  void travel(bool isForward);
  void notePresence(const InputEvent& event);
  Foreground foreground() const;
  bool continuePress(const PointerEvent& event);
  bool beginPress(const PointerEvent& event);
  void endPress();
  void pointAt(std::optional<Vec2> position);
  void deliver(const std::vector<Gesture>& gestures);

  Shell& shell_;
  Gui& gui_;
  ImGuiBackend& imgui_;
  GestureRecogniser gestures_;
  std::deque<InputEvent> queue_;
  std::optional<PointerEvent> press_;  // The pointer that holds a control.
  Foreground lastPressed_;
  std::optional<Vec2> pointer_;
  std::string droppedText_;
  float notches_ = 0;          // Of the wheel, that have yet to add up to a step of undo.
  bool pointerMoved_ = false;  // Since the last frame.
  bool fingerLifted_ = false;
  bool layoutStale_ = false;
  bool awaitingField_ = false;
  int framesToWait_ = 0;
};

}  // namespace nudge::ui
