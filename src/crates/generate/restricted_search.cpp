#include "crates/generate/restricted_search.h"

#include <algorithm>

#include "crates/deadlock/freezing.h"
#include "search/key_table.h"

namespace nudge::crates {
namespace {

constexpr std::size_t kMostPushNodes = 2'000'000;

// The positions that have been reached. A rule may depend on the latest push, so that is part of a
// position. It also says where the pusher stands.
class PushTree {
 public:
  using Node = std::size_t;

  explicit PushTree(const Maze& maze) : maze_(maze), crates_(maze.crates()), links_(1) {}

  std::size_t size() const { return links_.size(); }
  std::optional<Push> pushTo(Node node) const {
    return node == 0 ? std::nullopt : std::optional(links_[node].push);
  }

  // Where the crate of the latest push stands.
  Spot lastMovedAt(Node node) const {
    const Push push = links_[node].push;
    return node == 0 ? Spot::Wall : maze_.next(push.from, push.direction);
  }

  Node add(Node parent, Push push, const SearchState& after) {
    links_.push_back({parent, push});
    crates_.insert(crates_.end(), after.crates().begin(), after.crates().end());
    return links_.size() - 1;
  }

  // Loads and explores the node, unless one like it has been visited.
  bool visit(Node node, SearchState& state) {
    const std::size_t count = maze_.crates().size();
    const Push push = links_[node].push;
    state.load(std::span(crates_).subspan(node * count, count));
    const auto pusherKind = static_cast<Kind>(maze_.kindLimit() + indexOf(push.direction));
    if (!visited_.insert(state.cratesKey() ^ zobristKey(pusherKind, push.from), 0).second)
      return false;
    state.findReachable(node == 0 ? maze_.pushers().front() : push.from);
    return true;
  }

  Pushes pushesTo(Node node) const {
    Pushes pushes;
    for (; node > 0; node = links_[node].parent) pushes.push_back(links_[node].push);
    std::ranges::reverse(pushes);
    return pushes;
  }

 private:
  struct Link {
    Node parent = 0;
    Push push{};
  };

  const Maze& maze_;
  std::vector<Spot> crates_;
  std::vector<Link> links_;
  KeyTable visited_;
};

Pushes livePushesIn(const SearchProblem& problem, const SearchState& state) {
  Pushes pushes;
  for (const Spot crate : state.crates()) {
    const Ways live = problem.liveWays(state.kindAt(crate), crate);
    for (const Direction way : state.waysToMove(SearchMode::Push, crate) & live)
      pushes.push_back({crate, way});
  }
  return pushes;
}

}  // namespace

RestrictedSearch::RestrictedSearch(const Position& position, Budget& budget)
    : budget_(budget),
      maze_(Maze::of(position).value()),
      problem_(maze_, SearchMode::Push, budget.meter()) {}

RestrictedSearch::Result RestrictedSearch::run(const Rule& allows) const {
  return run(allows, [this](const SearchState& state) { return problem_.allPlaced(state); });
}

// A push of the same crate joins the present layer, and one of another crate the next.
RestrictedSearch::Result RestrictedSearch::run(const Rule& allows, const GoalTest& isGoal) const {
  PushTree tree(maze_);
  SearchState state = problem_.emptyState();
  FreezeFinder freezer(problem_);
  std::vector<PushTree::Node> layer{0};
  std::vector<PushTree::Node> nextLayer;
  for (int runs = 0; !layer.empty(); ++runs, layer = std::exchange(nextLayer, {})) {
    for (std::size_t index = 0; index < layer.size(); ++index) {
      if (tree.size() > kMostPushNodes || !budget_.spend()) return {};
      const PushTree::Node node = layer[index];
      if (!tree.visit(node, state)) continue;
      if (isGoal(state)) return {Verdict::Found, tree.pushesTo(node), runs};

      const std::optional<Push> previous = tree.pushTo(node);
      const Spot moving = tree.lastMovedAt(node);
      for (const Push push : livePushesIn(problem_, state)) {
        if (!allows(state, push, previous)) continue;
        const CrateIndex crate = state.crateAt(push.from);
        const Spot to = maze_.next(push.from, push.direction);
        state.move(crate, to);
        if (!freezer.loses(state, to))
          (push.from == moving ? layer : nextLayer).push_back(tree.add(node, push, state));
        state.move(crate, push.from);
      }
    }
  }
  return {Verdict::Impossible};
}

}  // namespace nudge::crates
