#pragma once

#include "crates/assist/task_heuristic.h"
#include "crates/deadlock/detector.h"

namespace nudge::crates {

// For a task whose bystanders may stay elsewhere, though not where the level is lost by it. The
// subproblem has to bar swaps.
class DisplacingHeuristic final : public TaskHeuristic {
 public:
  DisplacingHeuristic(const Position& position, const Subproblem& subproblem);
  ~DisplacingHeuristic() override;

  const SpotMap<Distance>& allowedSpotsFor(CrateIndex crate) const override;
  bool admits(const SearchState& state, const MacroMove& last) override;

  std::size_t displacedIn(const SearchState& state) const;
  bool displacedCratesLose(const SearchState& state);

 private:
  struct WholeLevel;

  bool mustBePlaced(CrateIndex crate) const override { return subproblem().isChosen(crate); }
  bool isDisplaced(const SearchState& state, Spot spot) const;
  bool targetsLoseAnyway();
  void findAllowedSpots();
  Spot inLevel(Spot spot) const;
  void showLevel(const SearchState& state);

  std::unique_ptr<WholeLevel> level_;  // Null where there are no deadlock tests.
  std::vector<CrateIndex> indicesInLevel_;
  std::vector<SpotMap<Distance>> allowedSpots_;  // By kind.
  bool lostAnyway_ = false;
};

}  // namespace nudge::crates
