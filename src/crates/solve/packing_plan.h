#pragma once

#include "crates/solve/feature_search.h"

namespace nudge::crates {

// An order in which the targets can be filled, with any parking on the way.
struct PackingPlan {
  // Where the crates that the plan has dealt with stand after each step, as in a Yard. The last
  // stage is the solved position.
  std::vector<std::vector<Spot>> stages;
};

// Makes the plan by running time the other way from the solved position, and taking each crate off
// the board once it is back where crates start. Being rid of one never hurts, so each search only
// has to get one further.
class PackingPlanner {
 public:
  // Which starting spots a crate should leave by. One that cannot may take any.
  enum class Exits : std::uint8_t {
    MainStock,  // Those to which the most crates can be brought.
    EachOnce,   // Any that no other crate has used, so that every entrance gets its share.
    Any,
  };

  // `unpacking` is the opposite of the quest that the plan is for.
  PackingPlanner(const Quest& unpacking, Exits exits, std::uint32_t seed);
  ~PackingPlanner();

  // If it cannot get all the way, the plan starts where it got stuck.
  std::optional<PackingPlan> advance();
  std::size_t bytes() const { return tree_->bytes() + search_->bytes(); }

 private:
  class UnpackingScorer;

  void searchFrom(Yard yard, std::vector<Spot> pushers);
  bool stuck() const;
  PackingPlan plan() const;

  const Quest& quest_;
  Exits exits_;
  std::uint32_t seed_;
  std::unique_ptr<UnpackingScorer> scorer_;
  std::unique_ptr<Tree> tree_;
  std::unique_ptr<FeatureSearch> search_;
  std::vector<Spot> pushers_;

  std::vector<std::vector<Spot>> stages_;  // From the solved position back.
};

}  // namespace nudge::crates
