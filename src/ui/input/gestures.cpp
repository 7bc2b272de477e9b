#include "ui/input/gestures.h"

#include <algorithm>
#include <utility>

namespace nudge::ui {
namespace {

using Device = PointerEvent::Device;
using Kind = PointerEvent::Kind;
using Phase = gesture::Drag::Phase;

// Some systems never report the end of a cancelled touch, so a long silence counts as one.
constexpr double kLostAfterSeconds = 2;
constexpr double kHoldSeconds = 0.5;

}  // namespace

void GestureRecogniser::setSlop(float mousePixels, float fingerPixels) {
  mouseSlop_ = mousePixels;
  fingerSlop_ = fingerPixels;
}

bool GestureRecogniser::active(double time) const {
  return std::ranges::any_of(contacts_, [time](const PointerEvent& contact) {
    return time - contact.time < kLostAfterSeconds;
  });
}

std::vector<Gesture> GestureRecogniser::feed(const PointerEvent& event) {
  std::vector<Gesture> gestures;
  if (event.kind == Kind::Down) {
    press(event, gestures);
    return gestures;
  }
  const bool isMouseMove = event.kind == Kind::Move && event.device == Device::Mouse;
  const auto contact = std::ranges::find_if(contacts_, [&](const PointerEvent& known) {
    return known.isSamePointer(event) || (isMouseMove && known.device == Device::OtherButton);
  });
  if (contact == contacts_.end()) {
    if (isMouseMove && contacts_.empty()) gestures.emplace_back(gesture::Hover{event.position});
    return gestures;
  }

  move(*contact, event, gestures);
  if (event.kind != Kind::Up) return gestures;
  contacts_.erase(contact);
  if (mode_ == Mode::Undecided)
    gestures.emplace_back(gesture::Tap{start_, deliberate_, false, erasing_});
  if (mode_ == Mode::Held) gestures.emplace_back(gesture::Tap{.at = start_, .afterHold = true});
  if (std::exchange(isOtherClick_, false)) gestures.emplace_back(gesture::Hold{start_});
  if (mode_ == Mode::Dragging)
    gestures.emplace_back(gesture::Drag{Phase::End, start_, event.position, {}, false, erasing_});
  return gestures;
}

std::optional<double> GestureRecogniser::holdDue() const {
  if (contacts_.empty() || mode_ != Mode::Undecided || erasing_) return std::nullopt;
  return startTime_ + kHoldSeconds;
}

std::vector<Gesture> GestureRecogniser::wait(double time) {
  const std::optional<double> due = holdDue();
  if (!due || time < *due) return {};
  mode_ = Mode::Held;
  deliberate_ = true;
  return {gesture::Hold{start_}};
}

std::vector<Gesture> GestureRecogniser::cancel() {
  std::vector<Gesture> gestures;
  if (mode_ == Mode::Dragging && !contacts_.empty())
    gestures.emplace_back(gesture::Drag{Phase::Cancel});
  contacts_.clear();
  return gestures;
}

void GestureRecogniser::press(const PointerEvent& event, std::vector<Gesture>& gestures) {
  std::vector<PointerEvent> others = contacts_;
  gestures = cancel();
  std::erase_if(others, [&](const PointerEvent& other) {
    return other.isSamePointer(event) || event.time - other.time >= kLostAfterSeconds ||
           (other.device == Device::Finger) != (event.device == Device::Finger);
  });
  contacts_ = std::move(others);
  contacts_.push_back(event);
  erasing_ = rightButtonErases_ && event.isRightButton;
  const bool looks = event.device == Device::OtherButton && !erasing_;
  mode_ = contacts_.size() > 1 || looks ? Mode::Looking : Mode::Undecided;
  start_ = event.position;
  startTime_ = event.time;
  deliberate_ = event.shift;
  isOtherClick_ = contacts_.size() == 1 && looks;
}

void GestureRecogniser::move(PointerEvent& contact, const PointerEvent& event,
                             std::vector<Gesture>& gestures) {
  const Vec2 to = event.position;
  Vec2 from = std::exchange(contact.position, to);
  contact.time = event.time;
  if (from == to) return;

  if (isOtherClick_) {
    if (length(to - start_) <= mouseSlop_) return;
    isOtherClick_ = false;
    from = start_;
  }
  if (mode_ == Mode::Looking) {
    if (contacts_.size() == 1 || contact.device != Device::Finger) {
      gestures.emplace_back(gesture::Look{to, to - from});
      return;
    }
    const Vec2 other = contacts_[&contact == contacts_.data() ? 1 : 0].position;
    const float zoom =
        std::max(length(to - other), fingerSlop_) / std::max(length(from - other), fingerSlop_);
    gestures.emplace_back(gesture::Look{(to + other) / 2, (to - from) / 2, zoom});
    return;
  }
  if (mode_ != Mode::Dragging) {
    if (length(to - start_) <= (event.device == Device::Finger ? fingerSlop_ : mouseSlop_)) return;
    mode_ = Mode::Dragging;
    from = start_;
    gestures.emplace_back(gesture::Drag{
        Phase::Begin, start_, start_, {}, deliberate_, erasing_, event.device == Device::Finger});
  }
  gestures.emplace_back(gesture::Drag{Phase::Move, start_, to, to - from, false, erasing_});
}

}  // namespace nudge::ui
