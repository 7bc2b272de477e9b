#pragma once

#include <functional>

#include "crates/state/search_problem.h"
#include "crates/state/search_tree.h"

namespace nudge::crates {

// Whether every crate is on a goal before the first push.
bool startsSolved(const SearchProblem& forward);

// The trees of the searches that take turns on one thread. Where a forward and a backward one hold
// the same position, the level is solved.
class Frontiers {
 public:
  explicit Frontiers(const Maze& maze);

  void join(const SearchTree& tree) { trees_.push_back(&tree); }
  void leave(const SearchTree& tree) { std::erase(trees_, &tree); }

  // Adds the starting positions of the tree's mode.
  void addRoots(SearchTree& tree, const SearchProblem& problem) const;
  // Call for each new node. Returns whether there is a solution now.
  bool arrive(const SearchTree& tree, SearchTree::Index node, std::uint64_t key);
  const std::optional<Pushes>& solution() const { return solution_; }

 private:
  const Maze& maze_;
  std::vector<const SearchTree*> trees_;
  std::optional<Pushes> solution_;
};

// One strategy of the solver, run a little at a time.
class Strategy {
 public:
  enum class Status : std::uint8_t {
    Running,
    Solved,
    Exhausted,  // It has tried everything, so there is no solution.
  };

  virtual ~Strategy() = default;
  virtual Status advance() = 0;
  virtual std::size_t bytes() const = 0;
};

}  // namespace nudge::crates
