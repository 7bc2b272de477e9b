#include "files/puzzles.h"

#include <algorithm>

#include "crates/crate_puzzle.h"
#include "ice/ice_puzzle.h"
#include "rails/rail_puzzle.h"

namespace nudge {

std::span<const Puzzle* const> puzzles() {
  static const crates::CratePuzzle crates;
  static const ice::IcePuzzle ice;
  static const rails::RailPuzzle rails;
  static const std::array<const Puzzle*, 3> all{&crates, &ice, &rails};
  return all;
}

const Puzzle& puzzleFor(std::string_view text) {
  return **std::find_if(puzzles().rbegin(), puzzles().rend(),
                        [&](const Puzzle* puzzle) { return puzzle->recognises(text); });
}

std::string exactTextOf(const LevelRecord& level) {
  const Puzzle& puzzle = puzzleOf(*level.setup);
  return puzzle.write({.levels = {level}}, {std::string(puzzle.traits().exactEnding)}).text;
}

std::string exactTextOf(const std::shared_ptr<const Setup>& setup) {
  return exactTextOf(LevelRecord{.setup = setup});
}

const Puzzle& puzzleOf(const Setup& setup) {
  const auto found = std::ranges::find(puzzles(), setup.puzzleName(), &Puzzle::name);
  if (found == puzzles().end()) throw InputError(*setup.problem());
  return **found;
}

}  // namespace nudge
