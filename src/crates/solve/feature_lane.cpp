#include "crates/solve/feature_lane.h"

namespace nudge::crates {

FeatureLane::FeatureLane(JamBook& jams, JamBook& opposite, Meeting& meeting, const Style& style)
    : jams_(jams),
      opposite_(opposite),
      meeting_(meeting),
      style_(style),
      tree_(jams.problem().maze(), jams.problem().mode()) {
  meeting.plant(tree_, jams.problem());
  meeting.join(tree_);
}

FeatureLane::~FeatureLane() { meeting_.leave(tree_); }

std::size_t FeatureLane::bytes() const {
  return tree_.bytes() + (planner_ ? planner_->bytes() : 0) + (search_ ? search_->bytes() : 0);
}

void FeatureLane::plan() {
  std::optional<PackingPlan> plan;
  if (style_.plan) {
    if (!planner_)
      planner_ = std::make_unique<PackingPlanner>(opposite_, *style_.plan, style_.search.seed);
    plan = planner_->advance();
    if (!plan) return;
    planner_.reset();
  }
  evaluator_ = std::make_unique<PackingEvaluator>(jams_.problem(), std::move(plan), style_.cells);
  search_ = std::make_unique<FeatureSearch>(jams_, *evaluator_, tree_, style_.search);
}

Lane::Status FeatureLane::advance() {
  if (!search_) {
    plan();
    return Status::Running;
  }
  if (search_->exhausted()) return Status::Exhausted;
  const auto arrival = search_->advance();
  return arrival && meeting_.arrive(tree_, arrival->node, arrival->state.key()) ? Status::Solved
                                                                                : Status::Running;
}

}  // namespace nudge::crates
