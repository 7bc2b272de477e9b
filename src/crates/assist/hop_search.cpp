#include "crates/assist/hop_search.h"

#include <algorithm>

namespace nudge::crates {
namespace {

constexpr int kPriceOfHop = 10;
constexpr int kWorthOfMoreRoom = 8;
constexpr std::size_t kMostWaiting = 1'000'000;
constexpr std::size_t kMostTreeBytes = std::size_t{128} << 20;

}  // namespace

bool SiteDeadlocks::loses(const SearchState& state, const Hop& last, std::size_t patience) {
  if (!site_.hasLocks()) return detector_.afterMoving(state, last.to, patience).has_value();
  unlocked_.load(site_.cratesIn(state));
  unlocked_.explore(last.pusher);
  return detector_.afterMoving(unlocked_, last.to, patience).has_value();
}

HopSearch::HopSearch(const Site& site, Guide& guide)
    : site_(site),
      guide_(guide),
      state_(site.maze()),
      finder_(site.maze()),
      tree_(site.maze(), site.problem().mode()) {}

bool HopSearch::advance(Budget& budget) {
  if (tree_.size() == 0) {
    state_.load(site_.maze().crates());
    state_.explore(site_.maze().pushers().front());
    site_.takeKeysInReach(state_);
    tree_.add(key(), state_, {Tree::kNone, {.pusher = site_.maze().pushers().front()}});
    costs_.push_back(0);
    return true;
  }
  if (!expand(budget) || tree_.bytes() > kMostTreeBytes) return complete_ = false;
  while (!queue_.empty() && budget.spend(site_.maze().size())) {
    std::ranges::pop_heap(queue_, comesLater);
    const Waiting next = queue_.back();
    queue_.pop_back();
    state_.load(tree_.cratesOf(next.parent));
    state_.move(next.hop.crate, next.hop.to);
    state_.explore(next.hop.pusher);
    tookKeys_ = site_.takeKeysInReach(state_);
    if (tree_.knows(key())) continue;
    if (!guide_.admits(state_, next.hop)) {
      tree_.bar(key());
      continue;
    }
    tree_.add(key(), state_, {next.parent, next.hop});
    costs_.push_back(next.cost);
    return true;
  }
  return false;
}

std::vector<Leg> HopSearch::legs() const {
  std::vector<Leg> legs;
  for (const Pushes& hop : tree_.hopsTo(tree_.size() - 1))
    legs.push_back(legsOf(site_.maze(), hop).front());
  return legs;
}

bool HopSearch::expand(Budget& budget) {
  const Tree::Index node = tree_.size() - 1;
  const SearchMode mode = site_.problem().mode();
  const int estimate = guide_.estimate(state_);
  const std::size_t room = state_.room();
  std::vector<unsigned> ways;
  for (const Spot spot : site_.cratesIn(state_)) {
    const bool mayMove = !site_.keepsToRuns(state_.crateAt(spot)) || site_.allowsRunsFrom(spot);
    ways.push_back(mayMove ? waysToMove(state_, mode, spot) : 0);
  }
  // Two hops in a row are never needed for a crate that moves freely: one does the same.
  if (node > 0 && !tookKeys_ && !site_.keepsToRuns(tree_[node].hop.crate))
    ways[tree_[node].hop.crate] = 0;

  for (std::size_t index = 0; index < ways.size(); ++index) {
    if (ways[index] == 0) continue;
    if (!budget.spend(site_.maze().size())) return false;
    const auto crate = static_cast<CrateIndex>(index);
    const Spot from = state_.crates()[crate];
    for (const HopFinder::Landing& landing :
         finder_.landings(state_, mode, crate, ways[index], guide_.groundFor(crate))) {
      if (site_.keepsToRuns(crate) && !site_.allowsRun(from, landing.spot)) continue;
      const int cost = costs_[node] + kPriceOfHop + landing.pushes;
      const int priority = cost + estimate + guide_.change(crate, from, landing.spot) -
                           (landing.side.room > room ? kWorthOfMoreRoom : 0);
      queue_.push_back({priority, cost, node, {crate, landing.spot, landing.pusher}});
      std::ranges::push_heap(queue_, comesLater);
      SearchState::work() += 4;
    }
    if (queue_.size() > kMostWaiting) dropWorseHalf();
  }
  return true;
}

void HopSearch::dropWorseHalf() {
  const auto middle = queue_.begin() + std::ssize(queue_) / 2;
  std::ranges::nth_element(queue_, middle, comesLater);
  queue_.erase(queue_.begin(), middle);
  std::ranges::make_heap(queue_, comesLater);
  complete_ = false;
}

}  // namespace nudge::crates
