#pragma once

#include <array>

#include "puzzle/advisor.h"
#include "puzzle/setup.h"

namespace nudge {

// What came of playing written moves from the start.
struct Replay {
  bool solved = false;
  Score score;
  std::optional<MoveError> error;
  std::optional<std::string> outcome;
  Metrics metrics;
};

// Throws InputError if the level is not playable or the text is not moves at all.
Replay replay(const Setup& setup, std::string_view moves);

// Replays moves from a file, where bad text is one more way to be wrong.
Replay replayStored(const Setup& setup, std::string_view moves);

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
                                         const OptimiseOptions& options, Budget& budget);

std::optional<WrittenSolution> bestAmong(std::span<const WrittenSolution> solutions, Metric metric);

// Replays written games of one level. Starting a level takes time by the size of its board, and
// this does it once for them all. Text that is not moves is one more way for a game to be wrong,
// and so is a level that cannot be played.
class Replayer {
 public:
  explicit Replayer(const Setup& setup) : setup_(setup) {}

  const Setup& setup() const { return setup_; }

  // Many times quicker than replay() on a long game.
  bool wins(std::string_view moves);
  Replay replay(std::string_view moves);
  // Nothing unless the moves win, in either mode.
  std::optional<WrittenSolution> solutionIn(std::string_view moves);
  // The moves, as far as they are legal.
  Moves legalMovesIn(std::string_view moves);

  // The start of the mode that the moves were played in. Throws InputError if there is none.
  const Game& startFor(std::string_view moves);

 private:
  const Setup& setup_;
  std::array<std::unique_ptr<const Game>, 2> starts_;  // By PlayMode.
  std::array<std::optional<Problem>, 2> refusals_;
};

}  // namespace nudge
