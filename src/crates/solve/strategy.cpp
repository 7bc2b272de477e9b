#include "crates/solve/strategy.h"

namespace nudge::crates {

bool startsSolved(const SearchProblem& forward) {
  SearchState state = forward.emptyState();
  state.load(forward.maze().origins(SearchMode::Push));
  return forward.maze().finish() == Spot::Wall && forward.allPlaced(state);
}

Frontiers::Frontiers(const Maze& maze) : maze_(maze) {}

void Frontiers::addRoots(SearchTree& tree, const SearchProblem& problem) const {
  SearchState state = problem.emptyState();
  state.load(maze_.origins(problem.mode()));
  // A level that starts solved has to be left and come back to, so its start is not its end.
  const std::uint64_t disguise =
      problem.mode() == SearchMode::Push && startsSolved(problem) ? 1 : 0;
  for (const Spot pusher : problem.startingPushers()) {
    state.findReachable(pusher);
    tree.add(state.key() ^ disguise, state, {SearchTree::kNone, {.pusher = pusher}});
  }
}

bool Frontiers::arrive(const SearchTree& tree, SearchTree::Index node, std::uint64_t key) {
  for (const SearchTree* other : trees_) {
    const auto twin = other->mode() != tree.mode() ? other->find(key) : std::nullopt;
    if (!twin) continue;
    const bool forward = tree.mode() == SearchMode::Push;
    solution_ = forward ? tree.pushesTo(node) : other->pushesTo(*twin);
    const Pushes rest = undoing(maze_, forward ? other->pushesTo(*twin) : tree.pushesTo(node));
    solution_->insert(solution_->end(), rest.begin(), rest.end());
    return true;
  }
  return false;
}

}  // namespace nudge::crates
