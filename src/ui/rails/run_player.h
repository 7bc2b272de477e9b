#pragma once

#include <algorithm>

#include "rails/rules/simulation.h"
#include "ui/shell/puzzle_view.h"

namespace nudge::ui {

// The cars' run over one layout, and how far it has been shown.
class RunPlayer final : public SimulationPlayer {
 public:
  // A layout that wins starts to run by itself.
  void load(const rails::Level& level, const rails::Layout& layout);
  void skipToEnd() { jumpTo(goal_); }
  // Returns whether it is still moving.
  bool advance(float seconds);

  Commands commands() override;
  void drawButton(Gui& gui, Rect rect) override;
  void setSpeed(float speed) override { speed_ = speed; }
  bool isUnderWay() const override { return (time_ > 0 && departure() < 1) || isMoving(); }
  void drawTimeline(Gui& gui, Rect rect) override;
  bool isMoving() const override { return time_ != goal_; }
  std::optional<Notice> failure() const override;

  const rails::Simulation& simulation() const { return simulation_; }
  // In ticks. A failure's tick is shown too, as the cars' last lurch, and after a win the train
  // takes a few more to pull away.
  float time() const { return time_; }
  // From 0 to 1 while the train pulls away.
  float departure() const {
    return wins() ? std::max(0.0F, time() - lastTick()) / kTicksToDepart : 0;
  }
  bool wins() const { return simulation_.ending.fate == rails::Fate::Won; }
  bool showsFailure() const { return hasEnded() && !wins(); }

 private:
  static constexpr float kTicksToDepart = 6;

  float lastTick() const { return static_cast<float>(std::max(1U, simulation_.lastTick)); }
  float end() const { return lastTick() + (wins() ? kTicksToDepart : 0); }
  bool hasEnded() const { return time_ == end(); }
  void runOrPause();
  void stepBy(float ticks);
  void jumpTo(float time) { goal_ = time_ = time; }

  rails::Simulation simulation_;
  std::string cause_;
  float time_ = 0;
  float goal_ = 0;
  float speed_ = 1;
};

}  // namespace nudge::ui
