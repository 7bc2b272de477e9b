#pragma once

#include "puzzle/collection.h"

namespace nudge {

// Counts what a collection holds against the limits, so that it can be refused before it has taken
// the time or the memory. Every call may throw InputError, blaming `line`.
class Allowance {
 public:
  static Allowance after(const Collection& collection);

  // With its games.
  void take(const LevelRecord& level);
  void take(const SavedGame& game, const Setup& setup);
  void takeLevel(int line = 0);
  void takeGames(std::size_t games, std::size_t unpackedMoves, int line = 0);

 private:
  std::size_t levels_ = 0;
  std::size_t games_ = 0;
  std::size_t moves_ = 0;
};

}  // namespace nudge
