#pragma once

#include <bitset>
#include <optional>
#include <string>

#include "puzzle/assistance.h"
#include "puzzle/metrics.h"

namespace nudge {

// Where a solution came from. The first two are the player's own.
enum class Origin : std::uint8_t { Played, Imported, Solver, Optimiser };

inline constexpr std::array kOrigins{Origin::Played, Origin::Imported, Origin::Solver,
                                     Origin::Optimiser};

constexpr bool isOwn(Origin origin) { return origin <= Origin::Imported; }

// These names are stored, exported and printed, and cannot change.
constexpr std::string_view nameOf(Origin origin) {
  constexpr std::array<std::string_view, kOrigins.size()> kNames{"played", "imported", "solver",
                                                                 "optimiser"};
  return kNames[static_cast<std::size_t>(origin)];
}

constexpr std::optional<Origin> originNamed(std::string_view name) {
  for (const Origin origin : kOrigins) {
    if (nameOf(origin) == name) return origin;
  }
  return std::nullopt;
}

// A level, as the player knows it. The same board may go by other names elsewhere.
struct LevelName {
  std::string collection;
  std::string caption;

  friend bool operator==(const LevelName&, const LevelName&) = default;
};

// A level has at most one with the same moves and origin.
struct Solution {
  std::string moves;
  Score score;
  Origin origin = Origin::Played;
  Assistance assistance =
      Assistance::Unknown;  // For one that was played: the least that any such win has used.
  std::string name;         // May be empty.
  LevelName wonAs;          // Empty unless it was played, and by a release that noted this.
  // A star that its assistance does not account for: earlier releases gave them more easily, and
  // kept them when they dropped the win itself.
  bool hasEarlyStar = false;
  std::bitset<kMetrics.size()> provedBest;  // By which metrics.

  bool hasStar() const {
    return hasEarlyStar || (origin == Origin::Played && isLegwork(assistance));
  }
  bool isSameAs(const Solution& other) const {
    return origin == other.origin && moves == other.moves;
  }
  // With whatever more `same` knows of it.
  Solution mergedWith(const Solution& same) const {
    Solution merged = *this;
    // After a hint, "loaded moves" is no less assistance.
    if (same.assistance < assistance && isWithoutHints(same.assistance))
      merged.assistance = same.assistance;
    if (name.empty()) merged.name = same.name;
    if (wonAs.collection.empty()) merged.wonAs = same.wonAs;
    merged.hasEarlyStar = hasEarlyStar || same.hasEarlyStar;
    merged.provedBest |= same.provedBest;
    return merged;
  }
  friend bool operator==(const Solution&, const Solution&) = default;
};

}  // namespace nudge
