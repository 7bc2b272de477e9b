#include "library/puzzles.h"

#include <algorithm>

#include "crates/crate_puzzle.h"

namespace nudge {

std::span<const Puzzle* const> puzzles() {
  static const crates::CratePuzzle crates;
  static const std::array<const Puzzle*, 1> all{&crates};
  return all;
}

const Puzzle& puzzleOf(const Setup& setup) {
  const auto found = std::ranges::find(puzzles(), setup.puzzleName(), &Puzzle::name);
  if (found == puzzles().end()) throw InputError(*setup.problem());
  return **found;
}

}  // namespace nudge
