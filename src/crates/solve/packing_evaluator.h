#pragma once

#include <bitset>

#include "crates/solve/packing_plan.h"
#include "crates/state/min_cost_matching.h"

namespace nudge::crates {

// The features for solving. With a plan, progress is how much of it is done; without one, it is
// the number of crates on targets, and the distance comes from a MinCostMatching.
class PackingEvaluator final : public Evaluator {
 public:
  static constexpr std::size_t kMostStages = 128;

  // What the distance and the easiest route lead to, for as long as any crate is out of plan.
  enum class Aim : bool { NextTarget, Basin };

  PackingEvaluator(const SearchProblem& problem, std::optional<PackingPlan> plan, Aim aim);

  Features evaluate(const SearchState& state) override;
  Features evaluateAfter(const SearchState& state, CrateIndex crate, Spot to) override;
  bool isNearRoute(Spot crate) const override {
    return !maze_.waysTo(crate, [this](Spot side) { return route_[side]; }).empty();
  }
  bool isPlanned(Kind kind, Spot spot, const Features& features) const override {
    return features.stepsToDo > firstStage() || isPacked(kind, spot, features.stepsToDo);
  }

  // The spots that the plan fills, in order.
  const std::vector<Spot>& order() const { return order_; }

 private:
  // Bit 0 is the last stage, so that the lowest bit set is the number of steps left.
  using Stages = std::bitset<kMostStages>;

  void readPlan(const PackingPlan& plan);
  void findDoors();
  const Stages& stagesWith(Kind kind, Spot spot) const {
    return stagesWith_[(indexOf(kind) - 1) * maze_.size() + indexOf(spot)];
  }
  int firstStage() const { return static_cast<int>(stageSizes_.size()) - 1; }
  bool isPacked(Kind kind, Spot spot, int stepsToDo) const;
  void count(Features& features, Kind kind, Spot spot, int sign) const;
  void countCratesOnRoute(const SearchState& state);

  const SearchProblem& problem_;
  const Maze& maze_;
  std::vector<int> stageSizes_;  // Without a plan, the solved position is the only stage.
  std::vector<Stages> stagesWith_;
  std::vector<Spot> firstStageSpots_;
  std::vector<Spot> order_;
  std::vector<Spot> nextToFill_;  // By the number of steps left.
  SpotMap<bool> inBasin_;
  std::vector<Spot> basin_;  // Without the targets. Empty unless routes lead there.
  SpotMap<Distance> toBasin_;
  SpotMap<bool> isDoor_;
  std::optional<MinCostMatching> matching_;

  Features now_;
  int missingFromFirst_ = 0;
  Stages complete_;
  Stages lackingOne_;
  SpotMap<bool> route_;
};

}  // namespace nudge::crates
