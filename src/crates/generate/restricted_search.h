#pragma once

#include <functional>

#include "crates/state/search_problem.h"
#include "puzzle/answer.h"
#include "search/budget.h"

namespace nudge::crates {

// A complete search over single pushes, of which a rule may forbid any. It finds the fewest runs.
// Unlike the solver it has nothing to tune, so what it says of a level never changes.
class RestrictedSearch {
 public:
  // `state` is from before the push. `previous` is nothing for the first.
  using Rule =
      std::function<bool(const SearchState& state, Push push, std::optional<Push> previous)>;
  // The state is explored.
  using GoalTest = std::function<bool(const SearchState& state)>;

  struct Result {
    Verdict verdict = Verdict::GaveUp;
    Pushes pushes;
    int runs = 0;
  };

  // The position has one pusher and no locked door.
  RestrictedSearch(const Position& position, Budget& budget);

  const Maze& maze() const { return maze_; }
  const SearchProblem& problem() const { return problem_; }

  Result run(const Rule& allows, const GoalTest& isGoal) const;
  // Until every crate is on a goal.
  Result run(const Rule& allows) const;

 private:
  Budget& budget_;
  Maze maze_;
  SearchProblem problem_;
};

}  // namespace nudge::crates
