#include "crates/solve/feature_strategy.h"

namespace nudge::crates {

FeatureStrategy::FeatureStrategy(DeadlockLearner& deadlocks, DeadlockLearner& opposite,
                                 MeetingPlace& place, const Style& style)
    : deadlocks_(deadlocks),
      opposite_(opposite),
      style_(style),
      frontier_(place, deadlocks.problem()) {}

std::size_t FeatureStrategy::bytes() const {
  return tree().bytes() + (planner_ ? planner_->bytes() : 0) + (search_ ? search_->bytes() : 0);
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
  evaluator_ =
      std::make_unique<PackingEvaluator>(deadlocks_.problem(), std::move(plan), style_.aim);
  search_ =
      std::make_unique<FeatureSearch>(deadlocks_, *evaluator_, frontier_.tree(), style_.search);
}

Strategy::Status FeatureStrategy::advance() {
  if (!search_) {
    plan();
    return Status::Running;
  }
  if (search_->exhausted()) return frontier_.statusAtEnd();
  const auto arrival = search_->advance();
  return arrival && frontier_.arrive(arrival->state) ? Status::Solved : Status::Running;
}

}  // namespace nudge::crates
