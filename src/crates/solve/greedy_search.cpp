#include "crates/solve/greedy_search.h"

#include <bit>

namespace nudge::crates {
namespace {

constexpr std::size_t kCounters = 1 << 15;
constexpr std::uint16_t kMostUses = (1 << 15) - 1;
// Distances are cut off here, so that a crate that cannot get to its target does not make the queue
// enormous.
constexpr int kFurthest = 3000;
constexpr int kLargestSetback = 20;

}  // namespace

GreedySearch::GreedySearch(DeadlockLearner& deadlocks, MeetingPlace& place,
                           std::span<const Spot> targets, Branch opening, const Style& style)
    : deadlocks_(deadlocks),
      problem_(deadlocks.problem().maze(), deadlocks.problem().mode(), targets,
               deadlocks.problem().meter()),
      style_(style),
      frontier_(place, problem_),
      state_(problem_.emptyState()),
      lister_(problem_),
      freezer_(problem_),
      matching_(problem_, style.pricing),
      neighbourhoods_(style.radius > 0 ? problem_.maze().size() : 0),
      opening_(std::move(opening)),
      uses_(kCounters) {
  for (SearchTree::Index root = 0; root < tree().size(); ++root) {
    if (tree()[root].macro.pusher == opening_.pusher || opening_.macros.empty()) openingEnd_ = root;
    tree().visit(root, state_);
    expand(root);
  }
}

std::size_t GreedySearch::bytes() const { return tree().bytes() + queued_ * sizeof(QueuedPush); }

void GreedySearch::stop() {
  queue_.clear();
  queued_ = 0;
  opened_ = opening_.macros.size();
}

bool GreedySearch::advance() {
  if (opened_ < opening_.macros.size()) return followOpening();
  const QueuedPush queued = nextPush();
  tree().load(queued.node, state_);
  const auto crate = static_cast<CrateIndex>(queued.crate);
  const auto direction = static_cast<Direction>(queued.direction);
  const Spot to = problem_.maze().next(state_.crates()[crate], direction);
  const MacroMove push{crate, to, problem_.maze().stance(problem_.mode(), to, direction)};
  if (!isWorthPlaying(push)) return false;
  if (uses_[queued.counter] < kMostUses) ++uses_[queued.counter];
  return addNode(queued.node, push);
}

bool GreedySearch::followOpening() {
  const MacroMove& push = opening_.macros[opened_++];
  tree().load(openingEnd_, state_);
  state_.move(push.crate, push.to);
  state_.findReachable(push.pusher);
  return addNode(std::exchange(openingEnd_, tree().size()), push);
}

int GreedySearch::familiarityOf(Counter counter) const { return std::bit_width(uses_[counter]); }

std::uint32_t GreedySearch::hashOfCratesAround(Spot spot) {
  std::vector<Spot>& around = neighbourhoods_[spot];
  if (around.empty()) {
    SearchState empty = problem_.emptyState();
    empty.measureWalks(spot);
    std::ranges::copy_if(empty.nearestFirst(), std::back_inserter(around),
                         [&](Spot other) { return empty.stepsTo(other) <= style_.radius; });
    problem_.meter().charge(kParameters.cost.measuredWalks.of(2 * problem_.maze().size()));
  }
  problem_.meter().charge(kParameters.cost.neighbourhood.of(around.size()));
  std::uint32_t hash = 0;
  for (const Spot other : around) hash = 3 * hash + (state_.hasCrate(other) ? 1 : 0);
  return hash;
}

// A push that has been used elsewhere while it waited goes back to where it now belongs.
GreedySearch::QueuedPush GreedySearch::nextPush() {
  while (true) {
    while (queue_[lowest_].empty()) std::vector<QueuedPush>().swap(queue_[lowest_++]);
    QueuedPush push = queue_[lowest_].back();
    queue_[lowest_].pop_back();
    --queued_;
    problem_.meter().charge(kParameters.cost.queuedPush);
    const int familiarity = familiarityOf(push.counter);
    const int rise = familiarity - static_cast<int>(push.familiarity);
    if (rise == 0) return push;
    push.familiarity = familiarity;
    enqueue(push, lowest_ + style_.weights.familiarity * rise);
  }
}

void GreedySearch::enqueue(QueuedPush push, std::size_t priority) {
  if (priority >= queue_.size()) queue_.resize(priority + 1);
  queue_[priority].push_back(push);
  lowest_ = queued_++ == 0 ? priority : std::min(lowest_, priority);
}

// Makes the push in the state. The costlier deadlock tests take more time than they save, except
// when crates have just frozen on their targets and may have shut off others.
bool GreedySearch::isWorthPlaying(const MacroMove& push) {
  state_.move(push.crate, push.to);
  problem_.meter().charge(kParameters.cost.loadedPosition.of(state_.crates().size()));
  const Freeze freeze = freezer_.freezeBy(state_, push.to);
  if (freeze == Freeze::OffTargets) return false;
  state_.findReachable(push.pusher);
  frontier_.prefetch(state_.key());
  if (tree().knows(state_.key())) return false;
  return freeze == Freeze::None ? !deadlocks_.isKnownLoss(state_, push.to)
                                : !deadlocks_.isLoss(state_, push.to);
}

bool GreedySearch::addNode(SearchTree::Index parent, const MacroMove& push) {
  problem_.meter().charge(kParameters.cost.tableLookups);
  expand(frontier_.tree().add(state_.key(), state_, {parent, push}));
  return frontier_.arrive(state_);
}

void GreedySearch::expand(SearchTree::Index node) {
  const Maze& maze = problem_.maze();
  const Weights& weights = style_.weights;
  const int distance = matching_.evaluate(state_);
  const auto regions = static_cast<int>(state_.countRegions());
  const auto misplaced = static_cast<int>(
      std::ranges::count_if(state_.crates(), [&](Spot spot) { return !problem_.isTarget(spot); }));
  const int forKeys = kParameters.relay.keyLeft * countOf(state_.locked());
  const int score = forKeys + weights.distance * distance + weights.misplaced * misplaced +
                    (weights.regions + kParameters.relay.regionsInBest) * regions;
  if (score < bestScore_) std::tie(best_, bestScore_) = std::pair(node, score);

  const Point last = maze.pointOf(tree()[node].macro.pusher);
  for (const auto& [crate, ways] : lister_.movableCrates(state_)) {
    const Spot from = state_.crates()[crate];
    const Point offset = maze.pointOf(from) - last;
    const bool isFar = std::abs(offset.x) + std::abs(offset.y) > kParameters.relay.nearby;
    const std::uint32_t around = style_.radius > 0 ? hashOfCratesAround(from) : 0;
    const bool isInFocus = style_.focus == nullptr || (*style_.focus)[from];
    const int forCrate = forKeys + weights.regions * regions + (isFar ? weights.farAway : 0) +
                         (isInFocus ? 0 : kParameters.repair.outOfFocus);
    for (const Direction direction : ways) {
      const Spot to = maze.next(from, direction);
      const int distanceThen =
          std::min(matching_.estimateAfter(crate, to), distance + kLargestSetback);
      const int misplacedThen = misplaced + problem_.isTarget(from) - problem_.isTarget(to);
      const std::array stages{0, distanceThen, distanceThen << 8 | misplacedThen,
                              misplacedThen << 8 | regions};
      const std::uint32_t stage = stages[static_cast<std::size_t>(style_.stages)] + around;
      const auto counter =
          static_cast<Counter>(((stage * 0x9E3779B1U >> 16) +
                                indexOf(to) * maze.directions().size() + indexOf(direction)) %
                               kCounters);
      const int familiarity = familiarityOf(counter);
      const auto tie =
          static_cast<int>((zobristKey(Kind{style_.seed}, to) ^ state_.cratesKey()) & 1);
      enqueue({node, crate, static_cast<std::uint32_t>(direction), counter,
               static_cast<std::uint32_t>(familiarity)},
              forCrate + weights.distance * std::min(distanceThen, kFurthest) +
                  weights.misplaced * misplacedThen + weights.familiarity * familiarity + tie);
      problem_.meter().charge(kParameters.cost.queuedPush);
    }
  }
}

}  // namespace nudge::crates
