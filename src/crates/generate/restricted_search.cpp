#include "crates/generate/restricted_search.h"

#include "crates/deadlock/freezing.h"
#include "crates/state/position_pool.h"
#include "search/branch.h"
#include "search/key_table.h"

namespace nudge::crates {
namespace {

constexpr std::size_t kMostPushNodes = 2'000'000;

// How a position was reached.
struct PushLink {
  PositionPool::Index parent = 0;
  std::optional<Push> push;  // Nothing for the first.
};

Pushes pushesAlong(const std::vector<PushLink>& links, PositionPool::Index last) {
  Pushes pushes;
  for (const PositionPool::Index at : branchOf(links, last)) pushes.push_back(*links[at].push);
  return pushes;
}

Pushes allowedPushesIn(const SearchProblem& problem, const SearchState& state,
                       const RestrictedSearch::Rule& allows, std::optional<Push> previous) {
  Pushes pushes;
  for (const Spot crate : state.crates()) {
    const Ways live = problem.liveWays(state.kindAt(crate), crate);
    for (const Direction way : state.waysToMove(SearchMode::Push, crate) & live) {
      if (allows(state, {crate, way}, previous)) pushes.push_back({crate, way});
    }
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
  std::vector<PushLink> links(1);
  PositionPool positions(maze_.crates().size());
  KeyTable visited;
  SearchState state = problem_.emptyState();
  FreezeFinder freezer(problem_);
  std::vector layer{positions.add(maze_.crates())};
  std::vector<PositionPool::Index> nextLayer;
  for (int runs = 0; !layer.empty(); ++runs, layer = std::exchange(nextLayer, {})) {
    for (std::size_t index = 0; index < layer.size(); ++index) {
      if (links.size() > kMostPushNodes || !budget_.spend()) return {};
      const PositionPool::Index node = layer[index];
      const std::optional<Push> previous = links[node].push;
      const Push last = previous.value_or(Push{Spot::Wall});
      state.load(positions[node]);
      // A rule may depend on the latest push, so that is part of a position. It also says where the
      // pusher stands.
      const auto pusherKind = static_cast<Kind>(maze_.kindLimit() + indexOf(last.direction));
      if (!visited.insert(state.cratesKey() ^ zobristKey(pusherKind, last.from), 0).second)
        continue;
      state.findReachable(previous ? last.from : maze_.pushers().front());
      if (isGoal(state)) return {Verdict::Found, pushesAlong(links, node), runs};

      const Spot moving = maze_.next(last.from, last.direction);
      for (const Push push : allowedPushesIn(problem_, state, allows, previous)) {
        const CrateIndex crate = state.crateAt(push.from);
        const Spot to = maze_.next(push.from, push.direction);
        state.move(crate, to);
        if (!freezer.loses(state, to)) {
          links.push_back({node, push});
          (push.from == moving ? layer : nextLayer).push_back(positions.add(state.crates()));
        }
        state.move(crate, push.from);
      }
    }
  }
  return {Verdict::Impossible};
}

}  // namespace nudge::crates
