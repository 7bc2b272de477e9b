#pragma once

#include "crates/assist/move_task.h"
#include "crates/known/repertoire.h"
#include "crates/state/search_problem.h"

namespace nudge::crates {

// The crates that a task does not name.
struct Bystanders {
  std::vector<Cell> movable;
  bool areAll = true;                            // If not, failing with these proves nothing.
  std::shared_ptr<const Repertoire> repertoire;  // If there is one, they keep to it.

  static Bystanders all(const Position& position, const MoveTask& task);
  // The crates that `others` lets move: on a crowded level, only those near the task.
  static Bystanders of(const Position& position, const MoveTask& task, OtherPieces others,
                       const PlanOptions& options);
  // The crates that the repertoire is of use for, if one may end on a cell that `isTarget`.
  static Bystanders keepingTo(Repertoire repertoire, const Position& position, const MoveTask& task,
                              const std::function<bool(Cell)>& isTarget);
};

// A task as a level of its own: the chosen crates have their targets as goals, each bystander
// that may move has the cell that it is to end on, and the rest are walls.
class Subproblem {
 public:
  // Whether a bystander may take a chosen crate's part, and the other way round.
  enum class Swaps : bool { Allowed, Barred };

  // For the keys of positions: a kind that no maze has.
  static constexpr auto kChosen = static_cast<Kind>(UINT16_MAX);

  // Each of() gives null if the floor is too large, or if crates and goals do not balance.
  static std::unique_ptr<Subproblem> of(const Position& position, const MoveTask& task,
                                        const Bystanders& bystanders, Swaps swaps,
                                        WorkMeter& meter);
  // For a part of a plan, in which `others` do not end where they began.
  static std::unique_ptr<Subproblem> of(const Position& position, const MoveTask& task,
                                        const MoveTask& others, Swaps swaps, WorkMeter& meter);
  Subproblem(const Position& position, Maze maze, const MoveTask& task, WorkMeter& meter);
  Subproblem(const Subproblem&) = delete;
  Subproblem& operator=(const Subproblem&) = delete;

  const Grid& grid() const { return grid_; }
  const Maze& maze() const { return maze_; }
  const SearchProblem& problem() const { return problem_; }
  WorkMeter& meter() const { return problem_.meter(); }
  const std::vector<Spot>& targets() const { return targets_; }

  const SpotMap<Distance>& distancesFor(CrateIndex crate) const {
    return problem_.distances(maze().kinds()[crate]);
  }
  bool isChosen(CrateIndex crate) const { return chosen_[crate]; }
  bool isPlaced(CrateIndex crate, Spot spot) const {
    return problem_.accepts(spot, maze_.kinds()[crate]);
  }

  // Whether the crate may only make the runs of the repertoire.
  bool keepsToRuns(CrateIndex crate) const { return repertoire_ && !isChosen(crate); }
  const Repertoire& repertoire() const { return *repertoire_; }
  bool allowsRun(Spot from, Spot to) const;
  bool allowsRunsFrom(Spot from) const { return beginsRuns_[from]; }
  // Whether the crate on `waiting` may take over from the chosen one in this state.
  bool allowsHandover(const SearchState& state, Spot waiting) const;
  // The crate that takes over gets the chosen one's index, so the two change places in the state.
  void handOver(SearchState& state, Spot waiting) const;
  CrateIndex firstChosen() const { return firstChosen_; }  // If there is any.
  // Where bystanders keep to runs, a position's key has to tell the chosen crate from the others.
  std::uint64_t zobristKeyOfChosen(const SearchState& state) const;

 private:
  void keepTo(std::shared_ptr<const Repertoire> repertoire);

  Grid grid_;
  Maze maze_;
  SearchProblem problem_;
  std::vector<Spot> targets_;
  PlaceMap<CrateIndex, bool> chosen_;
  CrateIndex firstChosen_ = 0;
  std::shared_ptr<const Repertoire> repertoire_;
  SpotMap<bool> beginsRuns_;
};

}  // namespace nudge::crates
