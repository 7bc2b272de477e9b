#include "puzzle/allowance.h"

#include <fmt/core.h>

#include "base/limits.h"

namespace nudge {

Allowance Allowance::after(const Collection& collection) {
  Allowance allowance;
  for (const LevelRecord& level : collection.levels) allowance.take(level);
  return allowance;
}

void Allowance::take(const LevelRecord& level) {
  takeLevel();
  for (const SavedGame& game : level.games) take(game, *level.setup);
}

// A game that is too long to be unpacked still takes the room of its text.
void Allowance::take(const SavedGame& game, const Setup& setup) {
  takeGames(1, std::max(game.moves.size(), setup.unpackedLengthOf(game.moves)));
}

void Allowance::takeLevel(int line) {
  if (++levels_ > limits::kLevels)
    throw InputError(line, limits::tooMany("levels", limits::kLevels));
}

void Allowance::takeGames(std::size_t games, std::size_t unpackedMoves, int line) {
  games_ += games;
  moves_ += unpackedMoves;
  if (games_ > limits::kGames)
    throw InputError(line, limits::tooMany("saved games", limits::kGames));
  if (moves_ > limits::kMovesInFile) {
    throw InputError(line, fmt::format("the saved games unpack to more than the limit of {} MiB",
                                       limits::kMovesInFile >> 20));
  }
}

}  // namespace nudge
