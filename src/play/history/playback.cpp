#include "play/history/playback.h"

#include <algorithm>
#include <cmath>

namespace nudge {
namespace {

constexpr float kMovesPerSecond = 12;
constexpr float kLongestSeconds = 1.8F;
constexpr float kLongestMove = 40;
constexpr float kEaseSeconds = 0.08F;
constexpr float kSlowestShare = 0.4F;

}  // namespace

void Playback::jumpTo(const Game& game) { *this = Playback(game); }

void Playback::enqueue(QueuedMove queued) {
  const bool takesBackLast =
      moving() && queue_.back().move == queued.move && queue_.back().backward != queued.backward;
  if (takesBackLast && queue_.size() == 1) {
    queue_.front() = queued;  // The piece turns round where it is.
  } else if (takesBackLast) {
    queue_.pop_back();
  } else {
    queue_.push_back(queued);
    if (queue_.size() == 1) beginFront();
  }
  const float hurried = static_cast<float>(queue_.size()) / kLongestSeconds;
  cruisingRate_ = std::max({cruisingRate_, kMovesPerSecond, hurried});
}

void Playback::beginFront() {
  progress_ = queue_.front().backward ? 1 : 0;
  if (queue_.front().backward) shown_->revert(queue_.front().move);
  frontDuration_ = shown_->durationOf(queue_.front().move);
}

void Playback::finishFront() {
  if (!queue_.front().backward) shown_->apply(queue_.front().move);
  queue_.pop_front();
  if (moving()) {
    beginFront();
  } else {
    cruisingRate_ = secondsMoving_ = 0;
  }
}

void Playback::advance(float seconds, float speed) {
  while (speed == kInstant && moving()) finishFront();
  if (!moving()) return;

  seconds *= speed;
  secondsMoving_ += seconds;
  // A move that takes long alone is shown faster when others wait behind it.
  const float duration =
      std::min(frontDuration_, 1 + kLongestMove / static_cast<float>(queue_.size()));
  const float secondsLeft =
      duration * (static_cast<float>(queue_.size() - 1) + leftOfFront()) / cruisingRate_;
  const float nearestEnd = std::min(secondsMoving_, secondsLeft);
  const float easing = std::clamp(std::sqrt(nearestEnd / kEaseSeconds), kSlowestShare, 1.0F);

  float distance = seconds * cruisingRate_ * easing / duration;
  while (moving() && distance >= leftOfFront()) {
    distance -= leftOfFront();
    finishFront();
  }
  if (moving()) progress_ += queue_.front().backward ? -distance : distance;
}

std::ptrdiff_t Playback::lag() const {
  return std::ssize(queue_) - 2 * std::ranges::count(queue_, true, &QueuedMove::backward);
}

Frame Playback::frame() const {
  if (!moving()) return {*shown_};
  return {*shown_, queue_.front().move, progress_};
}

}  // namespace nudge
