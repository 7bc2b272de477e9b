#pragma once

#include "crates/assist/errand_guide.h"
#include "crates/deadlock/detector.h"

namespace nudge::crates {

// For a task whose bystanders may stay elsewhere, though not where the level is lost by it. The
// subproblem has to bar swaps.
class DisplacingGuide final : public TaskGuide {
 public:
  DisplacingGuide(const Position& position, const Subproblem& subproblem);
  ~DisplacingGuide() override;

  const SpotMap<Distance>& groundFor(CrateIndex crate) const override;
  bool admits(const SearchState& state, const MacroMove& last) override;

  std::size_t displacedIn(const SearchState& state) const;
  bool displacedCratesLose(const SearchState& state);

 private:
  struct WholeLevel;

  bool mustBePlaced(CrateIndex crate) const override { return subproblem().isChosen(crate); }
  bool isDisplaced(const SearchState& state, Spot spot) const;
  bool targetsLoseAnyway();
  void findGrounds();
  Spot inLevel(Spot spot) const;
  void showLevel(const SearchState& state);

  std::unique_ptr<WholeLevel> level_;  // Null where there are no deadlock tests.
  std::vector<CrateIndex> indicesInLevel_;
  std::vector<SpotMap<Distance>> grounds_;  // By kind.
  bool lostAnyway_ = false;
};

}  // namespace nudge::crates
