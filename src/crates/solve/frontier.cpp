#include "crates/solve/frontier.h"

namespace nudge::crates {
namespace {

std::uint64_t cratesKeyOf(const Maze& maze, std::span<const Spot> crates) {
  std::uint64_t key = 0;
  for (std::size_t crate = 0; crate < crates.size(); ++crate)
    key ^= zobristKey(maze.kinds()[crate], crates[crate]);
  return key;
}

}  // namespace

bool startsSolved(const Maze& maze) {
  return maze.finish() == Spot::Wall &&
         cratesKeyOf(maze, maze.crates()) == cratesKeyOf(maze, maze.goals());
}

MeetingPlace::MeetingPlace(const Maze& maze, std::size_t tableBytes)
    : maze_(maze), sides_{{{TranspositionTable(tableBytes)}, {TranspositionTable(tableBytes)}}} {}

Frontier::Frontier(MeetingPlace& place, const SearchProblem& problem)
    : place_(place),
      problem_(problem),
      tree_(problem),
      cratesKeyOfEnd_(cratesKeyOf(place.maze_, place.maze_.targets(problem.mode()))) {
  SearchState state = problem.emptyState();
  state.load(place.maze_.origins(problem.mode()));
  // A level that starts solved has to be left and come back to, so its start is not its end.
  const std::uint64_t disguise =
      problem.mode() == SearchMode::Push && startsSolved(place.maze_) ? 1 : 0;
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

bool Frontier::arrive(const SearchState& state) {
  const std::uint64_t key = state.key();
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
  if (other) solve(key, *other);
  return other.has_value();
}

bool Frontier::meets(const Frontier& other, std::uint64_t key) {
  if (!other.tree_.find(key)) return false;
  solve(key, *other.tree_.pushesToKey(key, problem_.meter()));
  return true;
}

void Frontier::solve(std::uint64_t key, const Pushes& other) {
  const Pushes own = *tree_.pushesToKey(key, problem_.meter());
  const bool forward = tree_.mode() == SearchMode::Push;
  Pushes pushes = forward ? own : other;
  const Pushes rest = undoing(place_.maze_, forward ? other : own);
  pushes.insert(pushes.end(), rest.begin(), rest.end());
  const std::scoped_lock lock(place_.mutex_);
  if (!place_.solution_) place_.solution_ = std::move(pushes);
}

}  // namespace nudge::crates
