#pragma once

#include <unordered_map>
#include <vector>

#include "base/fingerprint.h"
#include "record/tables/solution.h"

namespace nudge {

// How far the player has got with one level.
struct LevelSummary {
  // Of the player's own solutions. Either both are there or neither is.
  std::optional<Score> byMoves;
  std::optional<Score> byPushes;
  std::optional<Score> byMachine;  // The solver's or the optimiser's, with the fewest moves.
  std::optional<Score> unaided;    // The one with a star that has the fewest moves.
  bool isStarted = false;
  std::vector<Fingerprint> playedIn;  // The titles of the collections in which it was won.

  bool isSolved() const { return byMoves.has_value(); }
  bool hasStar() const { return unaided.has_value(); }
  void add(const Solution& solution);
  // Takes in the solutions of a twin.
  void add(const LevelSummary& twin);
};

// By the fingerprint of the level's identity.
using LevelSummaries = std::unordered_map<Fingerprint, LevelSummary>;

// Of the level with these twins, its own fingerprint first.
LevelSummary summaryOf(const LevelSummaries& summaries, std::span<const Fingerprint> twins);

}  // namespace nudge
