#include "crates/solve/packing_plan.h"

namespace nudge::crates {

PackingPlanner::PackingPlanner(DeadlockLearner& unpacking, Sinks sinks, std::uint32_t seed)
    : problem_(unpacking.problem()), deadlocks_(unpacking), seed_(seed) {
  search(sinks);
}

void PackingPlanner::search(Sinks sinks) {
  isLastTry_ = sinks == Sinks::Any;
  search_.reset();
  evaluator_ = std::make_unique<UnpackingEvaluator>(problem_, sinks);
  tree_ = std::make_unique<SearchTree>(problem_);
  SearchState state = problem_.emptyState();
  state.load(problem_.maze().origins(problem_.mode()));
  for (const Spot pusher : problem_.startingPushers()) {
    state.findReachable(pusher);
    tree_->add(state.key(), state, {SearchTree::kNone, {.pusher = pusher}});
  }
  fewestInTry_ = INT32_MAX;
  keepIfBest(0, evaluator_->evaluate(state).stepsToDo);
  search_ = std::make_unique<FeatureSearch>(
      deadlocks_, *evaluator_, *tree_,
      FeatureSearch::Style{
          .fourthAxis = FourthAxis::OnOrigins, .headsForTargets = seed_ % 2 == 0, .seed = seed_});
}

void PackingPlanner::keepIfBest(SearchTree::Index node, int stepsToDo) {
  if (stepsToDo >= fewestInTry_) return;
  fewestInTry_ = stepsToDo;
  constexpr auto& kLimits = kParameters.packingStallLimit;
  giveUpAt_ = node + (isLastTry_ ? kLimits.lastTry : kLimits.firstTry);
  if (stepsToDo >= fewest_) return;
  fewest_ = stepsToDo;
  best_.clear();
  for (const SearchTree::Index step : tree_->branchTo(node))
    best_.emplace_back(tree_->cratesOf(step).begin(), tree_->cratesOf(step).end());
}

std::optional<PackingPlan> PackingPlanner::advance() {
  const bool stuck = search_->exhausted() || tree_->size() > giveUpAt_;
  if (fewest_ == 0 || (stuck && isLastTry_)) return PackingPlan{{best_.rbegin(), best_.rend()}};
  if (stuck) {
    search(Sinks::Any);
  } else if (const auto arrival = search_->advance()) {
    keepIfBest(arrival->node, evaluator_->evaluate(arrival->state).stepsToDo);
  }
  return std::nullopt;
}

}  // namespace nudge::crates
