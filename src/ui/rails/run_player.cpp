#include "ui/rails/run_player.h"

#include "base/text.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {

void RunPlayer::load(const rails::Level& level, const rails::Layout& layout) {
  // Run can be pressed while the last pieces are still being shown.
  const bool hasJustStarted = isMoving() && time_ < 1 && !wins();
  simulation_ = simulate(level, layout);
  cause_ = wins() ? "" : capitalised(causeOf(level, simulation_));
  time_ = 0;
  goal_ = hasJustStarted || wins() ? end() : 0;
}

bool RunPlayer::advance(float seconds) {
  constexpr float kTicksASecond = 5;
  constexpr float kLongestSeconds = 6;
  const float ticks = seconds * speed_ * std::max(kTicksASecond, end() / kLongestSeconds);
  time_ = speed_ == Playback::kInstant ? goal_ : std::clamp(goal_, time_ - ticks, time_ + ticks);
  return isMoving();
}

void RunPlayer::runOrPause() {
  if (hasEnded()) jumpTo(0);
  goal_ = isMoving() ? std::ceil(time_) : end();
}

void RunPlayer::stepBy(float ticks) {
  const float from = goal_ == end() ? std::ceil(time_) : goal_;
  goal_ = std::clamp(from + ticks, 0.0F, end());
}

Commands RunPlayer::commands() {
  const auto reset = [this] { jumpTo(0); };
  Commands commands{{CommandId::RunCars, [this] { runOrPause(); }},
                    {CommandId::ResetCars, reset},
                    {CommandId::BackOneTick, [this] { stepBy(-1); }},
                    {CommandId::ForwardOneTick, [this] { stepBy(1); }}};
  if (showsFailure()) commands.push_back({CommandId::Cancel, reset});
  return commands;
}

std::optional<Notice> RunPlayer::failure() const {
  return showsFailure() ? std::optional(Notice{simulation_.ending.at, cause_}) : std::nullopt;
}

void RunPlayer::drawButton(Gui& gui, Rect rect) {
  const bool runs = isMoving() && goal_ == end();
  if (button(gui, rect, runs ? "Pause" : "Run", {Look::Filled, runs ? "pause" : "train"}))
    runOrPause();
  if (isMoving()) gui.keepAnimating();
}

void RunPlayer::drawTimeline(Gui& gui, Rect rect) {
  const float size = gui.px(kTouchSize);
  if (iconButton(gui, cutLeft(rect, size), specOf(CommandId::ResetCars).label, "close", time_ > 0))
    jumpTo(0);
  if (button(gui, cutLeft(rect, size), specOf(CommandId::BackOneTick).label,
             stepper("step-back", time_ > 0)))
    stepBy(-1);
  if (button(gui, cutRight(rect, size), specOf(CommandId::ForwardOneTick).label,
             stepper("step-forward", !hasEnded())))
    stepBy(1);
  gui.icon("rails", cutLeft(rect, gui.px(28)).centre(), gui.palette().accent);
  auto tick = static_cast<std::size_t>(std::lround(time_));
  if (slider(gui, rect, "Ticks", tick, static_cast<std::size_t>(end())))
    jumpTo(static_cast<float>(tick));
}

}  // namespace nudge::ui
