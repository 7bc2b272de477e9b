#pragma once

#include <random>

#include "crates/state/search_tree.h"

namespace nudge::crates {

// Where the crates stand after some moves from their origins.
std::vector<Spot> cratesAfter(const Maze& maze, SearchMode mode, std::span<const MacroMove> moves);

// With many crates, the two ends of a relay mostly get stuck with a few crates between them, and a
// new race would throw away all that has gone right elsewhere. This takes back only the pushes near
// one place where the ends differ, and those that depend on them.
class GapRepair {
 public:
  using Lines = std::array<Branch, 2>;  // By SearchMode, in single pushes.

  // It sometimes goes on from lines whose gap is up to `slack` spots wider than the last.
  GapRepair(const Maze& maze, std::size_t slack, WorkMeter& meter)
      : slack_(slack), state_(maze, meter), focus_(maze.size(), true) {}

  // Gives the lines from which to try again. Nothing once the gap has long got no narrower.
  std::optional<Lines> reopen(const Lines& stuck, std::minstd_rand& random);
  // The place that was last reopened, with a margin. Before that, it is everywhere.
  const SpotMap<bool>& focus() const { return focus_; }

 private:
  std::vector<Spot> gapBetween(const Lines& lines) const;
  Branch without(SearchMode mode, const SpotMap<bool>& area, std::size_t spared);

  std::size_t slack_;
  SearchState state_;
  SpotMap<bool> focus_;
  Lines kept_;
  std::vector<Spot> gap_;  // Of those.
  std::size_t narrowest_ = SIZE_MAX;
  std::size_t failures_ = 0;
};

}  // namespace nudge::crates
