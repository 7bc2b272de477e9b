#pragma once

#include "crates/solve/feature_search.h"
#include "crates/solve/unpacking_evaluator.h"

namespace nudge::crates {

// An order in which the targets can be filled, with any parking on the way.
struct PackingPlan {
  // Where the crates that the plan has dealt with stand after each step, as in a SearchState. The
  // last stage is the solved position.
  std::vector<std::vector<Spot>> stages;
};

// Makes the plan by running time the other way from the solved position until it is empty. If the
// sinks that it was given do not allow that, it goes on from its best position with any sink, and
// then starts afresh with any.
class PackingPlanner {
 public:
  // `unpacking` is of the opposite of the problem that the plan is for.
  PackingPlanner(DeadlockTable& unpacking, Sinks sinks, std::uint32_t seed);

  // If it cannot get all the way, the plan starts where it got stuck.
  std::optional<PackingPlan> advance();
  std::size_t bytes() const { return tree_->bytes() + search_->bytes(); }

 private:
  enum class Try : std::uint8_t { GivenSinks, OnFromTheBest, Afresh };

  void search(Try attempt, Sinks sinks);
  void keepIfBest(SearchTree::Index node, int unpacked);

  const SearchProblem& problem_;
  DeadlockTable& patterns_;
  std::uint32_t seed_;
  Try try_ = Try::GivenSinks;
  std::unique_ptr<UnpackingEvaluator> evaluator_;
  std::unique_ptr<SearchTree> tree_;
  std::unique_ptr<FeatureSearch> search_;
  int fewestInTry_ = 0;
  SearchTree::Index giveUpAt_ = 0;

  // Both from the solved position back: up to the root of the tree, and up to the best position.
  std::vector<std::vector<Spot>> opening_;
  std::vector<std::vector<Spot>> best_;
  Spot bestPusher_ = Spot::Wall;
  int fewest_ = INT32_MAX;
};

}  // namespace nudge::crates
