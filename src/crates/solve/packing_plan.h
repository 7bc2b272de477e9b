#pragma once

#include "crates/solve/feature_search.h"
#include "crates/solve/unpacking_evaluator.h"

namespace nudge::crates {

// The packing order: an order in which the targets can be filled, with any parking on the way.
struct PackingPlan {
  // Where the crates that the plan has dealt with stand after each step, as in a SearchState. The
  // last stage is the solved position.
  std::vector<std::vector<Spot>> stages;
};

// Makes the plan by unpacking: it moves the crates back from the solved position, and takes each
// off the board when it gets to a sink. If the given sinks do not let it empty the board, it starts
// afresh with every sink.
class PackingPlanner {
 public:
  // `unpacking` belongs to the problem that runs the other way than the one to be planned for.
  PackingPlanner(DeadlockLearner& unpacking, Sinks sinks, std::uint32_t seed);

  // Does a little more, and gives the plan once it is made. If the board could not be emptied, the
  // plan starts with some crates in place.
  std::optional<PackingPlan> advance();
  std::size_t bytes() const { return tree_->bytes() + search_->bytes(); }

 private:
  void search(Sinks sinks);
  void keepIfBest(SearchTree::Index node, int stepsToDo);

  const SearchProblem& problem_;
  DeadlockLearner& deadlocks_;
  std::uint32_t seed_;
  bool isLastTry_ = false;
  std::unique_ptr<UnpackingEvaluator> evaluator_;
  std::unique_ptr<SearchTree> tree_;
  std::unique_ptr<FeatureSearch> search_;
  int fewestInTry_ = 0;
  SearchTree::Index giveUpAt_ = 0;

  std::vector<std::vector<Spot>> best_;  // The stages from the solved position back.
  int fewest_ = INT32_MAX;
};

}  // namespace nudge::crates
