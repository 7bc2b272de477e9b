#pragma once

#include "crates/state/macro_moves.h"

namespace nudge::crates {

// What a search has to do in a maze: push the crates to the goals, or pull them back to where they
// start. Either way, the spots that they have to get to are its targets.
class SearchProblem {
 public:
  SearchProblem(const Maze& maze, SearchMode mode, WorkMeter& meter)
      : SearchProblem(maze, mode, maze.targets(mode), meter) {}
  // With a target for each crate, in the order of the maze's kinds.
  SearchProblem(const Maze& maze, SearchMode mode, std::span<const Spot> targets, WorkMeter& meter);

  // A problem that knows of no dead spot, for tests that may not think ahead.
  static SearchProblem withoutForesight(const Maze& maze, SearchMode mode, WorkMeter& meter);

  const Maze& maze() const { return maze_; }
  SearchMode mode() const { return mode_; }
  // All that works on this problem is charged here, so each thread needs a problem of its own.
  WorkMeter& meter() const { return meter_; }
  // With no crate on the board.
  SearchState emptyState() const { return {maze_, meter_}; }

  // For a lone crate, to the nearest target of its kind. A spot that is kTooFar is dead.
  const SpotMap<Distance>& distances(Kind kind) const { return tablesOf(kind).distances; }
  bool isDead(Kind kind, Spot spot) const { return distances(kind)[spot] == kTooFar; }
  // The directions from a spot that do not lead to a dead one.
  Ways liveWays(Kind kind, Spot spot) const { return tablesOf(kind).liveWays[spot]; }
  const SpotMap<Ways>& liveWays(Kind kind) const { return tablesOf(kind).liveWays; }
  const std::vector<Spot>& targets() const { return targets_; }
  bool isTarget(Spot spot) const { return wanted_[spot] != Kind::None; }
  bool accepts(Spot spot, Kind kind) const { return wanted_[spot] == kind; }
  // Crates that are off the board do not count.
  bool allPlaced(const SearchState& state) const;

  // A spot in each region from which the search can start.
  std::vector<Spot> startingPushers() const;

 private:
  struct Tables {
    SpotMap<Distance> distances;
    SpotMap<Ways> liveWays;
  };

  const Tables& tablesOf(Kind kind) const {
    return tables_[tables_.size() > 1 ? indexOf(kind) - 1 : 0];
  }

  const Maze& maze_;
  SearchMode mode_;
  WorkMeter& meter_;
  std::vector<Spot> targets_;
  SpotMap<Kind> wanted_;
  std::vector<Tables> tables_;  // For each kind, or one for all.
};

}  // namespace nudge::crates
