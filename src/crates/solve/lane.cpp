#include "crates/solve/lane.h"

namespace nudge::crates {

bool startsSolved(const Quest& forward) {
  Yard yard(forward.maze());
  yard.load(forward.maze().origins(Flow::Push));
  return forward.maze().finish() == Spot::Wall && forward.allPlaced(yard);
}

Meeting::Meeting(const Maze& maze) : maze_(maze) {}

void Meeting::plant(Tree& tree, const Quest& quest) const {
  Yard yard(maze_);
  yard.load(maze_.origins(quest.flow()));
  // A level that starts solved has to be left and come back to, so its start is not its end.
  const std::uint64_t disguise = quest.flow() == Flow::Push && startsSolved(quest) ? 1 : 0;
  for (const Spot pusher : quest.startingPushers()) {
    yard.explore(pusher);
    tree.add(yard.key() ^ disguise, yard, {Tree::kNone, {.pusher = pusher}});
  }
}

bool Meeting::arrive(const Tree& tree, Tree::Index node, std::uint64_t key) {
  for (const Tree* other : trees_) {
    const auto twin = other->flow() != tree.flow() ? other->find(key) : std::nullopt;
    if (!twin) continue;
    const bool forward = tree.flow() == Flow::Push;
    solution_ = forward ? tree.shovesTo(node) : other->shovesTo(*twin);
    const Shoves rest = undoing(maze_, forward ? other->shovesTo(*twin) : tree.shovesTo(node));
    solution_->insert(solution_->end(), rest.begin(), rest.end());
    return true;
  }
  return false;
}

}  // namespace nudge::crates
