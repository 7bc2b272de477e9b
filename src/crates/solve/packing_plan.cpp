#include "crates/solve/packing_plan.h"

#include <algorithm>

namespace nudge::crates {
namespace {

using Exits = PackingPlanner::Exits;

// The unpacking's targets that are not packed spots themselves. For the main stock, only those to
// which the most other crates can be brought without crossing the packed spots.
SpotMap<bool> exitsOf(const Quest& unpacking, Exits which) {
  const Maze& maze = unpacking.maze();
  const std::vector<Spot>& stock = maze.targets(unpacking.flow());
  Yard packed(maze);
  packed.load(maze.origins(unpacking.flow()));
  HopFinder finder(maze);
  std::vector<std::ptrdiff_t> feeders;
  for (const Spot spot : stock) {
    feeders.push_back(packed.isFree(spot) ? 1 : 0);
    if (!packed.isFree(spot) || which != Exits::MainStock) continue;
    const SpotMap<Distance> distances =
        finder.distancesTo(packed, opposite(unpacking.flow()), {&spot, 1});
    feeders.back() =
        std::ranges::count_if(stock, [&](Spot other) { return distances[other] != kTooFar; });
  }
  const std::ptrdiff_t most = std::max<std::ptrdiff_t>(1, std::ranges::max(feeders));
  SpotMap<bool> exits(maze.size());
  for (std::size_t i = 0; i < stock.size(); ++i) exits[stock[i]] = feeders[i] == most;
  return exits;
}

}  // namespace

class PackingPlanner::UnpackingScorer final : public Scorer {
 public:
  UnpackingScorer(const Quest& quest, Exits exits)
      : quest_(quest), preferred_(exitsOf(quest, exits)), wasPacked_(quest.maze().size()) {
    for (const Spot spot : quest.maze().origins(quest.flow())) wasPacked_[spot] = true;
  }

  bool relaxed() const { return relaxed_; }
  void setRelaxed(bool relaxed) { relaxed_ = relaxed; }
  void close(Spot exit) { preferred_[exit] = false; }

  Standing study(const Yard& yard) override {
    now_ = {};
    for (const Spot spot : yard.crates()) {
      if (spot != Spot::Wall) count(now_, yard.kindAt(spot), spot, 1);
    }
    return now_;
  }

  Standing after(const Yard& yard, CrateIndex crate, Spot to) override {
    const Kind kind = quest_.maze().kinds()[crate];
    Standing then = now_;
    count(then, kind, yard.crates()[crate], -1);
    if (!swallows(kind, to)) count(then, kind, to, 1);
    return then;
  }

  bool swallows(Kind kind, Spot spot) const override {
    return (relaxed_ ? !wasPacked_[spot] : preferred_[spot]) && quest_.accepts(spot, kind);
  }

 private:
  // A crate may stay only where one starts out packed.
  void count(Standing& standing, Kind kind, Spot spot, int sign) const {
    if (wasPacked_[spot] && quest_.accepts(spot, kind)) return;
    standing.unpacked += sign;
    standing.doors += wasPacked_[spot] ? sign : 0;
  }

  const Quest& quest_;
  SpotMap<bool> preferred_;
  SpotMap<bool> wasPacked_;
  bool relaxed_ = false;
  Standing now_;
};

PackingPlanner::PackingPlanner(const Quest& unpacking, Exits exits, std::uint32_t seed)
    : quest_(unpacking),
      exits_(exits),
      seed_(seed),
      scorer_(std::make_unique<UnpackingScorer>(unpacking, exits)) {
  Yard yard(unpacking.maze());
  yard.load(unpacking.maze().origins(unpacking.flow()));
  stages_.push_back(yard.crates());
  searchFrom(yard, unpacking.startingPushers());
}

PackingPlanner::~PackingPlanner() = default;

void PackingPlanner::searchFrom(Yard yard, std::vector<Spot> pushers) {
  search_.reset();
  tree_ = std::make_unique<Tree>(quest_.maze(), quest_.flow());
  for (const Spot pusher : pushers) {
    yard.explore(pusher);
    tree_->add(yard.key(), yard, {Tree::kNone, {.pusher = pusher}});
  }
  pushers_ = std::move(pushers);

  search_ = std::make_unique<FeatureSearch>(
      quest_, *scorer_, *tree_, FeatureSearch::Style{.checksDeadlocks = false, .seed = seed_});
}

bool PackingPlanner::stuck() const {
  const Tree::Index patience = scorer_->relaxed() ? 4000 : 600;
  return search_->exhausted() || tree_->size() > patience;
}

PackingPlan PackingPlanner::plan() const { return {{stages_.rbegin(), stages_.rend()}}; }

std::optional<PackingPlan> PackingPlanner::advance() {
  if (stuck() && scorer_->relaxed()) return plan();
  if (stuck()) {
    Yard yard(quest_.maze());
    yard.load(stages_.back());
    scorer_->setRelaxed(true);
    searchFrom(yard, pushers_);
    return std::nullopt;
  }
  const auto arrival = search_->advance();
  if (!arrival) return std::nullopt;
  const int unpacked = scorer_->study(arrival->yard).unpacked;
  const Hop hop = (*tree_)[arrival->node].hop;
  if (unpacked > 0 && arrival->yard.crates()[hop.crate] != Spot::Wall) return std::nullopt;

  const std::vector<Tree::Index> branch = tree_->branchTo(arrival->node);
  for (const Tree::Index node : std::span(branch).subspan(1)) {
    stages_.emplace_back(tree_->cratesOf(node).begin(), tree_->cratesOf(node).end());
  }
  if (unpacked == 0) return plan();
  if (exits_ == Exits::EachOnce) scorer_->close(hop.to);
  scorer_->setRelaxed(false);
  searchFrom(arrival->yard, {hop.pusher});
  return std::nullopt;
}

}  // namespace nudge::crates
