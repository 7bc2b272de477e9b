#pragma once

#include "crates/solve/frontier.h"
#include "crates/solve/packing_evaluator.h"
#include "crates/solve/strategy.h"

namespace nudge::crates {

// A feature-space search in one direction, after making its packing plan if it is to have one.
class FeatureStrategy final : public Strategy {
 public:
  struct Style {
    std::optional<Sinks> plan;
    FeatureSearch::Style search;
    PackingEvaluator::Aim aim = PackingEvaluator::Aim::NextTarget;
  };

  // `deadlocks` belong to its own problem. `opposite` belong to the one that runs the other way, in
  // which the packing plan is made.
  FeatureStrategy(DeadlockLearner& deadlocks, DeadlockLearner& opposite, MeetingPlace& place,
                  const Style& style);

  Status advance() override;
  std::size_t bytes() const override;

  const SearchProblem& problem() const { return deadlocks_.problem(); }
  const SearchTree& tree() const { return frontier_.tree(); }
  // Null until the plan is made.
  const FeatureSearch* search() const { return search_.get(); }
  const PackingEvaluator* evaluator() const { return evaluator_.get(); }

 private:
  void plan();

  DeadlockLearner& deadlocks_;
  DeadlockLearner& opposite_;
  Style style_;
  Frontier frontier_;
  std::unique_ptr<PackingPlanner> planner_;

  std::unique_ptr<PackingEvaluator> evaluator_;
  std::unique_ptr<FeatureSearch> search_;
};

}  // namespace nudge::crates
