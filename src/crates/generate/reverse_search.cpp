#include "crates/generate/reverse_search.h"

#include <algorithm>
#include <bit>

#include "crates/state/search_problem.h"

namespace nudge::crates {
namespace {

Board solvedOn(Board floor) {
  for (const Point p : floor.goals()) floor[p].piece = Piece::Crate;
  for (const Point p : floor.points()) {
    if (!floor[p].isBareFloor()) continue;
    floor[p].piece = Piece::Pusher;
    break;
  }
  return floor;
}

Maze mazeOf(const Level& level, std::optional<Point> finish) {
  MazeSpec spec{.pushers = level.pushers(),
                .finish = finish ? level.grid().cellAt(*finish) : Cell::None};
  for (const Cell cell : level.crates())
    spec.goals.push_back(spec.crates.emplace_back(MazeSpec::Piece{.cell = cell}));
  return *Maze::of(level, std::move(spec));
}

}  // namespace

ReverseSearch::ReverseSearch(const Board& floor, std::optional<Point> finish, const Limits& limits,
                             Budget& budget)
    : level_(solvedOn(floor), PlayMode::Forward),
      maze_(mazeOf(level_, finish)),
      meter_(budget.meter()) {
  SearchState state(maze_, meter_);
  state.load(maze_.goals());
  for (const Spot pusher : SearchProblem(maze_, SearchMode::Pull, meter_).startingPushers()) {
    state.findReachable(pusher);
    tree_.add(state.key(), state, {SearchTree::kNone, {.pusher = pusher}});
    records_.emplace_back();
  }
  MacroMoveGenerator generator(maze_);
  for (SearchTree::Index node = 0; node < tree_.size() && tree_.size() < limits.positions &&
                                   changesOf(node) < limits.changes && budget.spend(maze_.size());
       ++node)
    expand(node, state, generator);
}

void ReverseSearch::expand(SearchTree::Index node, SearchState& state,
                           MacroMoveGenerator& generator) {
  const Record parent = records_[node];
  const std::size_t crates = maze_.crates().size();
  if (std::cmp_equal(std::popcount(parent.exhausted), crates)) return;
  tree_.visit(node, state);
  std::array<Ways, kMostCrates> ways{};
  for (std::size_t index = 0; index < crates; ++index) {
    if ((parent.exhausted >> index & 1) == 0)
      ways[index] = state.waysToMove(SearchMode::Pull, state.crates()[index]);
  }
  for (std::size_t index = 0; index < crates; ++index) {
    if (ways[index].empty()) continue;
    const auto crate = static_cast<CrateIndex>(index);
    const Spot from = state.crates()[crate];
    for (const MacroMoveGenerator::Destination& destination :
         generator.destinations(state, SearchMode::Pull, crate, ways[index], anywhere_)) {
      state.move(crate, destination.spot);
      state.findReachable(destination.pusher);
      std::optional<SearchTree::Index> child = tree_.find(state.key());
      if (!child) {
        child =
            tree_.add(state.key(), state, {node, {crate, destination.spot, destination.pusher}});
        records_.push_back({parent.changes + 1, parent.pushes + destination.pushes});
      }
      // Its crates may be numbered differently.
      const std::span<const Spot> spots = tree_.cratesOf(*child);
      records_[*child].exhausted |= 1U
                                    << (std::ranges::find(spots, destination.spot) - spots.begin());
    }
    state.move(crate, from);
  }
}

int ReverseSearch::meritOf(SearchTree::Index node) const {
  constexpr int kWorthOfChange = 40;
  constexpr int kCostOfCrateAtHome = 25;
  const auto isHome = [&](Spot spot) { return level_.isGoal(maze_.cellOf(spot)); };
  const auto atHome = static_cast<int>(std::ranges::count_if(tree_.cratesOf(node), isHome));
  return kWorthOfChange * changesOf(node) - kCostOfCrateAtHome * atHome +
         std::min(records_[node].pushes / 2, kCostOfCrateAtHome - 1);
}

std::vector<SearchTree::Index> ReverseSearch::ranking(std::size_t count) const {
  std::vector<std::pair<int, SearchTree::Index>> ranked;
  for (SearchTree::Index node = 0; node < tree_.size(); ++node)
    ranked.emplace_back(-meritOf(node), node);
  count = std::min(count, ranked.size());
  std::ranges::partial_sort(ranked, ranked.begin() + static_cast<std::ptrdiff_t>(count));
  std::vector<SearchTree::Index> nodes(count);
  for (std::size_t i = 0; i < count; ++i) nodes[i] = ranked[i].second;
  return nodes;
}

std::vector<Point> ReverseSearch::cratesOf(SearchTree::Index node) const {
  std::vector<Point> crates;
  for (const Spot spot : tree_.cratesOf(node)) crates.push_back(pointOf(spot));
  return crates;
}

std::vector<Point> ReverseSearch::roomOf(SearchTree::Index node) const {
  SearchState state(maze_, meter_);
  tree_.visit(node, state);
  std::vector<Point> room;
  for (const Spot spot : maze_.spots()) {
    if (state.reaches(spot)) room.push_back(pointOf(spot));
  }
  return room;
}

std::vector<Run> ReverseSearch::solutionOf(SearchTree::Index node) const {
  return runsOf(maze_, undoing(maze_, tree_.pushesTo(node, meter_)));
}

}  // namespace nudge::crates
