#pragma once

#include <span>
#include <string>
#include <string_view>

#include "search/move.h"

namespace nudge {

// One thing that a puzzle counts about a game.
struct Metric {
  std::string_view singular;
  std::string_view plural;
  std::uint32_t Score::*part = &Score::moves;
  Preference fewest = Preference::FewestMoves;  // What asks for the least of it.
};

// How a puzzle scores its games, and what it calls the numbers.
struct Scoring {
  std::span<const Metric> metrics;
  // Whether a score describes the position, as pieces laid do, instead of adding up the moves.
  bool isOfPosition = false;

  // The last metric, which is one that mere walking about leaves as it is.
  std::uint32_t progressIn(Score score) const { return score.*metrics.back().part; }

  // "12 moves, 3 turns".
  std::string describe(Score score) const;
  // "12/3".
  std::string abbreviate(Score score) const;
};

}  // namespace nudge
