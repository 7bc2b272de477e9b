#pragma once

#include "rails/rules/simulation.h"
#include "ui/shell/puzzle_view.h"

namespace nudge::ui {

// The cars' run over one layout, and how far it has been shown.
class RunPlayer {
 public:
  // A layout that wins starts to run by itself.
  void load(const rails::Level& level, const rails::Layout& layout);
  void skipToEnd();
  // Returns whether it is still moving.
  bool advance(float seconds);
  void drawControls(Gui& gui, Rect& room, Shell& shell);
  Commands commands();

  const rails::Simulation& simulation() const { return simulation_; }
  // In ticks. A failure's tick is shown too, as the cars' last lurch.
  float time() const { return time_; }
  bool isMoving() const { return time_ != goal_; }
  bool showsFailure() const { return hasEnded() && simulation_.ending.fate != rails::Fate::Won; }

 private:
  float end() const { return static_cast<float>(std::max(1U, simulation_.lastTick)); }
  bool hasEnded() const { return time_ == end(); }
  void runOrPause();
  void stepBy(float ticks);
  void jumpTo(float time) { goal_ = time_ = time; }

  rails::Simulation simulation_;
  std::string outcome_;
  float time_ = 0;
  float goal_ = 0;
  float speed_ = 1;
  bool isReported_ = false;
};

}  // namespace nudge::ui
