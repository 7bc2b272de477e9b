#include "crates/solve/packing_plan.h"

namespace nudge::crates {

PackingPlanner::PackingPlanner(DeadlockLearner& unpacking, Sinks sinks, std::uint32_t seed)
    : problem_(unpacking.problem()), deadlocks_(unpacking), seed_(seed) {
  search(sinks == Sinks::Any ? Try::Afresh : Try::GivenSinks, sinks);
}

void PackingPlanner::search(Try attempt, Sinks sinks) {
  const bool resumes = attempt == Try::OnFromTheBest;
  try_ = attempt;
  search_.reset();
  evaluator_ = std::make_unique<UnpackingEvaluator>(problem_, sinks);
  tree_ = std::make_unique<SearchTree>(problem_);
  opening_ = {problem_.maze().origins(problem_.mode())};
  if (resumes) opening_ = best_;
  SearchState state = problem_.emptyState();
  state.load(opening_.back());
  for (const Spot pusher : resumes ? std::vector{bestPusher_} : problem_.startingPushers()) {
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
  const SearchTree::Index stallLimit = try_ == Try::Afresh
                                           ? kParameters.packingStallLimit.lastTry
                                           : kParameters.packingStallLimit.earlyTries;
  giveUpAt_ = node + stallLimit;
  if (stepsToDo >= fewest_) return;
  fewest_ = stepsToDo;
  bestPusher_ = (*tree_)[node].macro.pusher;
  best_ = opening_;
  for (const SearchTree::Index step : tree_->branchTo(node)) {
    if ((*tree_)[step].parent != SearchTree::kNone)
      best_.emplace_back(tree_->cratesOf(step).begin(), tree_->cratesOf(step).end());
  }
}

std::optional<PackingPlan> PackingPlanner::advance() {
  const bool stuck = search_->exhausted() || tree_->size() > giveUpAt_;
  if (fewest_ == 0 || (stuck && try_ == Try::Afresh))
    return PackingPlan{{best_.rbegin(), best_.rend()}};
  if (stuck) {
    const bool gotSomewhere = try_ == Try::GivenSinks && best_.size() > 1;
    search(gotSomewhere ? Try::OnFromTheBest : Try::Afresh, Sinks::Any);
  } else if (const auto arrival = search_->advance()) {
    keepIfBest(arrival->node, evaluator_->evaluate(arrival->state).stepsToDo);
  }
  return std::nullopt;
}

}  // namespace nudge::crates
