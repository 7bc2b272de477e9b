#pragma once

#include <array>

#include "puzzle/collection.h"

namespace nudge {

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

// Whether it is legal, unfinished, and titled as a game in progress. It then makes no claim to be a
// solution, and has not failed as one.
bool isSnapshot(const SavedGame& game, const Replay& replay);

}  // namespace nudge
