#include "ui/rails/run_player.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/changed.h"
#include "ui/shell/shell.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

namespace nudge::ui {

void RunPlayer::load(const rails::Level& level, const rails::Layout& layout) {
  // Run can be pressed while the last pieces are still being shown.
  const bool hasJustStarted =
      isMoving() && time_ < 1 && simulation_.ending.fate != rails::Fate::Won;
  simulation_ = simulate(level, layout);
  outcome_ = describe(level, simulation_);
  time_ = 0;
  goal_ = hasJustStarted || simulation_.ending.fate == rails::Fate::Won ? end() : 0;
}

void RunPlayer::skipToEnd() { time_ = goal_; }

bool RunPlayer::advance(float seconds) {
  constexpr float kTicksASecond = 5;
  constexpr float kLongestSeconds = 6;
  const float ticks = seconds * speed_ * std::max(kTicksASecond, end() / kLongestSeconds);
  time_ = speed_ == Playback::kInstant ? goal_ : std::clamp(goal_, time_ - ticks, time_ + ticks);
  return isMoving();
}

void RunPlayer::runOrPause() {
  if (hasEnded()) time_ = goal_ = 0;
  goal_ = isMoving() ? std::ceil(time_) : end();
}

void RunPlayer::stepBy(float ticks) {
  const float from = goal_ == end() ? std::ceil(time_) : goal_;
  goal_ = std::clamp(from + ticks, 0.0F, end());
}

Commands RunPlayer::commands() {
  return {{CommandId::RunCars, [this] { runOrPause(); }},
          {CommandId::ResetCars, [this] { jumpTo(0); }},
          {CommandId::BackOneTick, [this] { stepBy(-1); }},
          {CommandId::ForwardOneTick, [this] { stepBy(1); }}};
}

void RunPlayer::drawControls(Gui& gui, Rect& room, Shell& shell) {
  using Look = ButtonStyle::Look;
  speed_ = static_cast<float>(shell.workspace().settings().speedPercent) / 100;
  const float size = gui.px(kTouchSize);
  const bool isOneRow = room.width() > gui.px(900);
  Rect area = noWiderThan(inset(cutBottom(room, gui.px(isOneRow ? 58 : 78)), gui.px(6), gui.px(4)),
                          gui.px(isOneRow ? 900 : 600));
  gui.panel(area, gui.palette().panel, 14);
  area = area.grown(-gui.px(3));
  Rect row = isOneRow ? cutLeft(area, gui.px(500)) : cutTop(area, size);
  if (changed(isReported_, showsFailure()) && isReported_) {
    shell.noteMessage(outcome_);
    shell.speaker().ask(Sound::Warn);
  }
  gui.text(area, hasEnded() ? outcome_ : fmt::format("The cars at tick {}", std::floor(time_)),
           {Font::Small, Align::Centre,
            showsFailure() ? gui.palette().warning : gui.palette().quietText});

  const bool runs = isMoving() && goal_ == end();
  if (button(gui, cutLeft(row, gui.px(104)), runs ? "Pause" : "Run",
             {Look::Filled, runs ? "pause" : "play"}))
    runOrPause();
  if (button(gui, cutLeft(row, size), specOf(CommandId::ResetCars).label,
             {Look::IconOnly, "restart", {}, time_ > 0}))
    jumpTo(0);
  const auto stepper = [&](std::string_view icon, bool enabled) {
    return ButtonStyle{.look = Look::IconOnly, .icon = icon, .enabled = enabled, .repeats = true};
  };
  if (button(gui, cutLeft(row, size), specOf(CommandId::BackOneTick).label,
             stepper("step-back", time_ > 0)))
    stepBy(-1);
  if (button(gui, cutRight(row, size), specOf(CommandId::ForwardOneTick).label,
             stepper("step-forward", !hasEnded())))
    stepBy(1);
  auto tick = static_cast<std::size_t>(std::lround(time_));
  if (slider(gui, row, "Ticks", tick, static_cast<std::size_t>(end())))
    jumpTo(static_cast<float>(tick));
  if (isMoving()) gui.keepAnimating();
}

}  // namespace nudge::ui
