#pragma once

#include "crates/assist/errand.h"
#include "crates/solve/quest.h"

namespace nudge::crates {

// The crates that an errand does not name.
struct Bystanders {
  std::vector<Cell> movable;
  bool areAll = true;  // If not, failing with these proves nothing.

  // On a crowded level, only those near the errand.
  static Bystanders around(const Position& position, const Errand& errand);
};

// An errand as a level of its own: the chosen crates have their targets as goals, each bystander
// that may move has its own cell, and the rest are walls.
class Site {
 public:
  // Whether a bystander may take a chosen crate's part, and the other way round.
  enum class Swaps : bool { Allowed, Barred };

  // Null if the floor is too large.
  static std::unique_ptr<Site> of(const Position& position, const Errand& errand,
                                  std::span<const Cell> bystanders, Swaps swaps);
  Site(Maze maze, Flow flow, const Errand& errand);
  Site(const Site&) = delete;
  Site& operator=(const Site&) = delete;

  const Maze& maze() const { return maze_; }
  const Quest& quest() const { return quest_; }
  const std::vector<Spot>& targets() const { return targets_; }
  bool isChosen(CrateIndex crate) const { return chosen_[crate]; }
  bool isPlaced(CrateIndex crate, Spot spot) const {
    return quest_.accepts(spot, maze_.kinds()[crate]);
  }

 private:
  Maze maze_;
  Quest quest_;
  std::vector<Spot> targets_;
  PlaceMap<CrateIndex, bool> chosen_;
};

}  // namespace nudge::crates
