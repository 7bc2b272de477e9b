#include "crates/assist/macro_search.h"

#include <algorithm>

namespace nudge::crates {
namespace {

constexpr std::size_t kMostWaiting = 1'000'000;

}  // namespace

int Heuristic::estimate(const SearchState& state) {
  int total = 0;
  for (const Spot spot : state.crates()) total += costAt(state.crateAt(spot), spot);
  return total;
}

MacroSearch::MacroSearch(const Subproblem& subproblem, Heuristic& heuristic)
    : subproblem_(subproblem),
      heuristic_(heuristic),
      state_(subproblem.maze(), subproblem.meter()),
      generator_(subproblem.maze()),
      tree_(subproblem.maze(), subproblem.problem().mode()) {}

bool MacroSearch::advance(Budget& budget) {
  if (tree_.size() == 0) {
    state_.loadStart();
    state_.findReachable(subproblem_.maze().pushers().front());
    tree_.add(state_.key(), state_,
              {SearchTree::kNone, {.pusher = subproblem_.maze().pushers().front()}});
    costs_.push_back(0);
    return true;
  }
  if (!expand(budget) || tree_.bytes() > kParameters.planner.mostTreeBytes)
    return complete_ = false;
  while (!queue_.empty() && budget.allowsMore()) {
    std::ranges::pop_heap(queue_, comesLater);
    const Waiting next = queue_.back();
    queue_.pop_back();
    tree_.load(next.parent, state_);
    state_.move(next.macro.crate, next.macro.to);
    state_.findReachable(next.macro.pusher);
    if (tree_.knows(state_.key())) continue;
    if (!heuristic_.admits(state_, next.macro)) {
      tree_.exclude(state_.key());
      continue;
    }
    tree_.add(state_.key(), state_, {next.parent, next.macro});
    costs_.push_back(next.cost);
    return true;
  }
  return false;
}

std::vector<Run> MacroSearch::runs() const {
  std::vector<Run> runs;
  for (const Pushes& macro : tree_.macrosTo(tree_.size() - 1, subproblem_.meter()))
    runs.push_back(runsOf(subproblem_.maze(), macro).front());
  return runs;
}

bool MacroSearch::expand(Budget& budget) {
  const SearchTree::Index node = tree_.size() - 1;
  const SearchMode mode = subproblem_.problem().mode();
  const int estimate = heuristic_.estimate(state_);
  const std::size_t room = state_.reachableCount();
  std::vector<Ways> ways;
  for (const Spot spot : state_.crates()) ways.push_back(state_.waysToMove(mode, spot));
  // Two macro moves of one crate in a row are never needed: one does the same, unless a door
  // opens in between.
  if (node > 0 && tree_[node].locked == tree_[tree_[node].parent].locked)
    ways[tree_[node].macro.crate] = {};

  for (std::size_t index = 0; index < ways.size(); ++index) {
    if (ways[index].empty()) continue;
    if (!budget.allowsMore()) return false;
    const auto crate = static_cast<CrateIndex>(index);
    const int ofOthers = estimate - heuristic_.costAt(crate, state_.crates()[crate]);
    for (const MacroMoveGenerator::Destination& destination : generator_.destinations(
             state_, mode, crate, ways[index], heuristic_.allowedSpotsFor(crate))) {
      const int cost = costs_[node] + kParameters.planner.priceOfMacroMove + destination.pushes;
      const int priority = cost + ofOthers + heuristic_.costAt(crate, destination.spot) -
                           (destination.side.room > room ? kParameters.planner.worthOfMoreRoom : 0);
      queue_.push_back({priority, cost, node, {crate, destination.spot, destination.pusher}});
      std::ranges::push_heap(queue_, comesLater);
      state_.meter().charge(kParameters.cost.queuedMove);
    }
    if (queue_.size() > kMostWaiting) dropWorseHalf();
  }
  return true;
}

void MacroSearch::dropWorseHalf() {
  const auto middle = queue_.begin() + std::ssize(queue_) / 2;
  std::ranges::nth_element(queue_, middle, comesLater);
  queue_.erase(queue_.begin(), middle);
  std::ranges::make_heap(queue_, comesLater);
  complete_ = false;
}

}  // namespace nudge::crates
