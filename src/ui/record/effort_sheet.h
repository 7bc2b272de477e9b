#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// What to ask before the solver or the optimiser is set to work.
struct EffortQuestion {
  std::string title;
  std::string about;
  std::string timeCaption = "For at most";
  Scoring scoring;             // Without any metrics, none is asked for.
  std::vector<Metric> proved;  // Metrics that cannot be chosen.
  Metric metric = Metric::MoveCount;
  std::function<void(Metric, Budget::Seconds)> start;
};

void showEffortSheet(Shell& shell, EffortQuestion question);

// Whether the level in play has a metric left whose best is not proved.
bool canShorten(const LevelInPlay& level);
// Whether there is a win, and the best by the player's own metric has not been proved.
bool canShortenWin(const LevelInPlay& level);
// For a solution of the level in play.
void askToShorten(Shell& shell, const WrittenSolution& solution);

void askToShortenWin(Shell& shell);

}  // namespace nudge::ui
