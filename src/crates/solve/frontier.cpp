#include "crates/solve/frontier.h"

namespace nudge::crates {
MeetingPlace::MeetingPlace(const Maze& maze, std::size_t tableBytes)
    : maze_(maze), sides_{{{TranspositionTable(tableBytes)}, {TranspositionTable(tableBytes)}}} {}

Frontier::Frontier(MeetingPlace& place, const SearchProblem& problem)
    : place_(place),
      problem_(problem),
      tree_(problem),
      cratesKeyOfEnd_(place.maze_.keyOf(place.maze_.targets(problem.mode()))) {
  SearchState state = problem.emptyState();
  state.load(place.maze_.origins(problem.mode()));
  if (problem.mode() == SearchMode::Push) state.lock(place.maze_.locks());
  // A level that starts solved has to be left and come back to, so its start is not its end.
  const std::uint64_t disguise =
      problem.mode() == SearchMode::Push && place.maze_.startsSolved() ? 1 : 0;
  for (const Spot pusher : problem.startingPushers()) {
    state.findReachable(pusher);
    tree_.add(state.key() ^ disguise, state, {SearchTree::kNone, {.pusher = pusher}});
  }
  const std::scoped_lock lock(place_.mutex_);
  place_.sides_[indexOf(tree_.mode())].trees.push_back(&tree_);
}

Frontier::~Frontier() {
  const std::scoped_lock lock(place_.mutex_);
  std::erase(place_.sides_[indexOf(tree_.mode())].trees, &tree_);
}

bool Frontier::isOtherEnd(const SearchState& state) const {
  if (state.cratesKey() != cratesKeyOfEnd_) return false;
  const Maze& maze = place_.maze_;
  if (tree_.mode() == SearchMode::Pull) return state.reaches(maze.pushers().front());
  return maze.finish() == Spot::Wall || state.reaches(maze.finish());
}

Strategy::Status Frontier::statusAtEnd() const {
  const bool isExact = tree_.mode() == SearchMode::Push || !place_.maze_.hasLocks();
  return isExact ? Strategy::Status::Exhausted : Strategy::Status::Spent;
}

std::uint64_t Frontier::keyWithDoorsOpen(const SearchState& state) {
  if (state.locked() == Locks::None) return state.key();
  if (!unlocked_) unlocked_ = problem_.emptyState();
  unlocked_->load(state.crates());
  unlocked_->findReachable(state.normalisedPusher());
  return unlocked_->key();
}

bool Frontier::arrive(const SearchState& state) {
  const std::uint64_t key = keyWithDoorsOpen(state);
  MeetingPlace::Side& otherSide = place_.sides_[indexOf(opposite(tree_.mode()))];
  place_.table(tree_.mode()).store(key, TranspositionTable::Status::Reached);
  std::optional<Pushes> other;
  if (isOtherEnd(state)) {
    other.emplace();
  } else if (otherSide.table.find(key) == TranspositionTable::Status::Reached) {
    const std::scoped_lock lock(place_.mutex_);
    for (auto tree = otherSide.trees.begin(); !other && tree != otherSide.trees.end(); ++tree)
      other = (*tree)->pushesToKey(key, state.meter());
  }
  return other && solve(state.key(), *other);
}

bool Frontier::meets(const Frontier& other, std::uint64_t key) {
  return other.tree_.find(key) && solve(key, *other.tree_.pushesToKey(key, problem_.meter()));
}

bool Frontier::solve(std::uint64_t key, const Pushes& other) {
  const Pushes own = *tree_.pushesToKey(key, problem_.meter());
  const bool forward = tree_.mode() == SearchMode::Push;
  const Maze& maze = place_.maze_;
  Course pushes = courseOf(maze, forward ? own : other);
  std::ranges::copy(undoing(maze, SearchMode::Push, courseOf(maze, forward ? other : own)),
                    std::back_inserter(pushes));
  std::optional<Course> course = withKeys(maze, pushes, problem_.meter());
  if (!course) return false;
  const std::scoped_lock lock(place_.mutex_);
  if (!place_.solution_) place_.solution_ = std::move(course);
  return true;
}

}  // namespace nudge::crates
