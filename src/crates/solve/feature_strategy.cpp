#include "crates/solve/feature_strategy.h"

namespace nudge::crates {

FeatureStrategy::FeatureStrategy(DeadlockTable& patterns, DeadlockTable& opposite,
                                 Frontiers& frontiers, const Style& style)
    : patterns_(patterns),
      opposite_(opposite),
      frontiers_(frontiers),
      style_(style),
      tree_(patterns.problem()) {
  frontiers.addRoots(tree_, patterns.problem());
  frontiers.join(tree_);
}

FeatureStrategy::~FeatureStrategy() { frontiers_.leave(tree_); }

std::size_t FeatureStrategy::bytes() const {
  return tree_.bytes() + (planner_ ? planner_->bytes() : 0) + (search_ ? search_->bytes() : 0);
}

void FeatureStrategy::plan() {
  std::optional<PackingPlan> plan;
  if (style_.plan) {
    if (!planner_)
      planner_ = std::make_unique<PackingPlanner>(opposite_, *style_.plan, style_.search.seed);
    plan = planner_->advance();
    if (!plan) return;
    planner_.reset();
  }
  evaluator_ = std::make_unique<PackingEvaluator>(patterns_.problem(), std::move(plan));
  search_ = std::make_unique<FeatureSearch>(patterns_, *evaluator_, tree_, style_.search);
}

Strategy::Status FeatureStrategy::advance() {
  if (!search_) {
    plan();
    return Status::Running;
  }
  if (search_->exhausted()) return Status::Exhausted;
  const auto arrival = search_->advance();
  return arrival && frontiers_.arrive(tree_, arrival->node, arrival->state.key()) ? Status::Solved
                                                                                  : Status::Running;
}

}  // namespace nudge::crates
