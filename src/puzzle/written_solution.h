#pragma once

#include "puzzle/advisor.h"
#include "puzzle/setup.h"

namespace nudge {

// Winning moves in the one form in which they are kept: for forward play, and written out in full.
struct WrittenSolution {
  std::string moves;
  Metrics metrics;
  bool isProvedBest = false;  // By the metric that it was shortened for.

  // `start` is that of forward play.
  static WrittenSolution of(const Game& start, MoveSpan moves);
};

// Nothing unless the text wins, in either mode.
std::optional<WrittenSolution> solutionIn(const Setup& setup, std::string_view text);

// Runs the optimiser. The result is `given` unless it is better, and nothing if memory runs out.
std::optional<WrittenSolution> shortened(const Setup& setup, const WrittenSolution& given,
                                         Metric metric, Budget& budget);

std::optional<WrittenSolution> bestAmong(std::span<const WrittenSolution> solutions, Metric metric);

}  // namespace nudge
