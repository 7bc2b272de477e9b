#pragma once

#include "crates/solve/evaluator.h"
#include "crates/state/search_problem.h"

namespace nudge::crates {

// Which of the spots where crates start are sinks, by which a crate leaves the board.
enum class Sinks : std::uint8_t {
  MainStock,  // The spots to which the most crates can be brought.
  EachOnce,   // Any that no other crate has used, so that every entrance gets its share.
  Any,
};

// The features for emptying a solved position: each crate is taken off the board once it is back
// where crates start.
class UnpackingEvaluator final : public Evaluator {
 public:
  // `unpacking` is the opposite of the problem that is being planned for.
  UnpackingEvaluator(const SearchProblem& unpacking, Sinks sinks);

  void recall(const SearchTree& tree, SearchTree::Index node) override;
  Features evaluate(const SearchState& state) override;
  Features evaluateAfter(const SearchState& state, CrateIndex crate, Spot to) override;
  bool sinks(const MacroMove& macro) const override;

 private:
  void count(Features& features, Kind kind, Spot spot, int sign) const;

  const SearchProblem& problem_;
  Sinks sinks_;
  SpotMap<bool> isSink_;
  SpotMap<Ways> sidesOfPusher_;
  SpotMap<bool> wasPacked_;
  SpotMap<Distance> toSink_;
  std::vector<Spot> used_;
  Features now_;
};

}  // namespace nudge::crates
