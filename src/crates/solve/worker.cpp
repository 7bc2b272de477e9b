#include "crates/solve/worker.h"

#include <algorithm>

#include "crates/solve/bidirectional_search.h"
#include "crates/solve/relay.h"

namespace nudge::crates {
namespace {

constexpr auto& kTurns = kParameters.portfolio;

// An easy level is left to the strategies that give the tidiest solutions.
std::uint64_t headStartOver(const Lane& lane) {
  if (lane.method >= Lane::Method::Relay) return kTurns.workBeforeRelay;
  if (lane.method == Lane::Method::Stocking) return kTurns.workBeforeStocking;
  return lane.method == Lane::Method::Restarts ? kTurns.workBeforeRestarts : 0;
}

// The numbers that pick the parts have no factor in common, so every mix comes up.
Lane restartNumber(std::uint32_t number) {
  using Novelty = FeatureSearch::Novelty;
  constexpr std::array<std::optional<Sinks>, 5> kPlans{Sinks::MainStock, Sinks::EachOnce,
                                                       Sinks::Any, Sinks::EachOnce, std::nullopt};
  constexpr std::array kAxes{FourthAxis::Blockers, FourthAxis::TotalDistance, FourthAxis::Doors};
  constexpr std::array kModes{SearchMode::Push, SearchMode::Pull, SearchMode::Push,
                              SearchMode::Push, SearchMode::Pull, SearchMode::Push,
                              SearchMode::Pull};
  const SearchMode mode = kModes[number % kModes.size()];
  const std::optional<Sinks> plan = kPlans[number % kPlans.size()];
  // Novelty helps forward strategies, but not backward ones.
  const FeatureSearch::Style search{
      .fourthAxis = plan ? kAxes[number % kAxes.size()] : FourthAxis::TotalDistance,
      .outOfPlanFirst = number % 2 == 0,
      .headsForTargets = number % 8 >= 6,
      .novelty = mode == SearchMode::Push ? Novelty::Decides : Novelty::Ignored,
      .seed = number,
      .keepsToPlan = number / 2 % 2 == 0};
  return {.mode = mode, .style = {plan, search}};
}

FeatureStrategy::Style stockingNumber(std::uint32_t number) {
  using Novelty = FeatureSearch::Novelty;
  return {Sinks::MainStock,
          {.headsForTargets = true,
           .novelty = number % 3 == 0 ? Novelty::Decides : Novelty::Forgives,
           .seed = number,
           .keepsToPlan = true},
          PackingEvaluator::Aim::Basin};
}

}  // namespace

// The figures are rounded up from those of the classes, and a test holds them against what the
// process really takes.
std::size_t Worker::leastBytes(const Maze& maze, const Assignment& lanes) {
  constexpr std::size_t kSharedForEachSpot = 650;         // Two problems, and a learner for each.
  constexpr std::size_t kInLaneForEachSpot = 200;         // States, a move generator, an evaluator.
  constexpr std::size_t kInRelayForEachSpotAndCrate = 4;  // The matchings of two legs.
  // A stack, the searches for patterns, and what one turn can add before the memory is looked at.
  constexpr std::size_t kForAnyMaze = 2'000'000;
  const auto relays = static_cast<std::size_t>(std::ranges::count_if(
      lanes, [](const Lane& lane) { return lane.method >= Lane::Method::Relay; }));
  return maze.size() * (kSharedForEachSpot + lanes.size() * kInLaneForEachSpot +
                        relays * maze.crates().size() * kInRelayForEachSpotAndCrate) +
         FeatureSearch::bytesForListingMoves(maze) + kForAnyMaze;
}

Worker::Worker(const Maze& maze, Commons& commons, const Assignment& lanes)
    : commons_(commons),
      forwardProblem_(maze, SearchMode::Push, meter_),
      backwardProblem_(maze, SearchMode::Pull, meter_),
      forward_(forwardProblem_, commons.patterns[0], commons.place.table(SearchMode::Push)),
      backward_(backwardProblem_, commons.patterns[1], commons.place.table(SearchMode::Pull)) {
  for (const Lane& lane : lanes) members_.push_back({lane, nullptr, headStartOver(lane)});
}

Strategy::Status Worker::run(Budget& budget) {
  Strategy::Status status = Strategy::Status::Running;
  while (status == Strategy::Status::Running && !members_.empty() && !budget.exhausted()) {
    Member& member = *std::ranges::min_element(members_, [](const Member& a, const Member& b) {
      return a.work * b.lane.share < b.work * a.lane.share;
    });
    const std::uint64_t start = meter_.reading();
    status = takeTurn(member);
    member.work += meter_.reading() - start;
    budget.meter().charge(meter_.reading() - start);
    if (status == Strategy::Status::Spent) {
      drop(member);
      status = Strategy::Status::Running;
    }
    if (status == Strategy::Status::Running && !members_.empty()) keepWithinMemory();
  }
  return status;
}

// Turns get longer as the search goes on, since each one has to fill the processor's cache anew.
Strategy::Status Worker::takeTurn(Member& member) {
  forward_.catchUp();
  backward_.catchUp();
  const std::uint64_t end = meter_.reading() + std::clamp(meter_.reading() / 100,
                                                          kTurns.shortestTurn, kTurns.longestTurn);
  if (!member.strategy || member.work > member.restartAt) start(member);
  Strategy::Status status = Strategy::Status::Running;
  // Each step costs at least 1, so that a turn ends even if the strategy charges nothing.
  for (; status == Strategy::Status::Running && meter_.reading() < end; meter_.charge(1))
    status = member.strategy->advance();
  return status;
}

void Worker::start(Member& member) {
  member.strategy.reset();
  switch (member.lane.method) {
    case Lane::Method::Bidirectional:
      member.strategy =
          std::make_unique<BidirectionalSearch>(forwardProblem_, backwardProblem_, commons_.place);
      break;
    case Lane::Method::Features: {
      auto strategy = featureStrategy(member.lane.mode, member.lane.style);
      if (&member == &members_.front()) traced_ = strategy.get();
      member.strategy = std::move(strategy);
      break;
    }
    case Lane::Method::Restarts: {
      const std::uint32_t number = ++commons_.restarts;
      const Lane lane = restartNumber(number);
      member.strategy = featureStrategy(lane.mode, lane.style);
      member.restartAt = member.work + std::min(kTurns.workOfRestart * (1 + number / 8),
                                                kTurns.workOfFirstRestart * number);
      break;
    }
    case Lane::Method::Stocking:
      member.strategy = featureStrategy(SearchMode::Push, stockingNumber(++commons_.stockings));
      member.restartAt = member.work + kTurns.workOfStocking;
      break;
    case Lane::Method::Relay:
    case Lane::Method::RepairingRelay: {
      // That leaves about half of each thread's memory to the other strategies.
      const std::size_t bytesForLeg = commons_.bytesAllowed / (6 * commons_.workersLeft);
      const bool repairs = member.lane.method == Lane::Method::RepairingRelay;
      member.strategy = std::make_unique<Relay>(
          forward_, backward_, commons_.place, repairs ? commons_.repairingRaces : commons_.races,
          bytesForLeg, repairs ? Relay::WhenStuck::Repairs : Relay::WhenStuck::Restarts);
      break;
    }
  }
}

std::unique_ptr<FeatureStrategy> Worker::featureStrategy(SearchMode mode,
                                                         const FeatureStrategy::Style& style) {
  // Pulling from the end never finds a start that is the same position, and would call it lost.
  const bool pulls = mode == SearchMode::Pull && !forwardProblem_.maze().startsSolved();
  return std::make_unique<FeatureStrategy>(pulls ? backward_ : forward_,
                                           pulls ? forward_ : backward_, commons_.place, style);
}

// When the memory of all the workers together runs out, one that has at least its share of it drops
// its largest strategy. What grows counts twice, for a table
// that doubles and for what the allocator wastes.
void Worker::keepWithinMemory() {
  const auto bytesOf = [](const Member& member) {
    return member.strategy ? member.strategy->bytes() : 0;
  };
  const auto report = [&] {
    std::size_t growing = forward_.bytes() + backward_.bytes();
    for (const Member& member : members_) growing += bytesOf(member);
    const std::size_t before = std::exchange(bytesTaken_, 2 * growing);
    return commons_.bytesTaken += bytesTaken_ - before;
  };
  const std::size_t taken = report();
  const std::size_t patterns = commons_.patterns[0].bytes() + commons_.patterns[1].bytes();
  if (taken + patterns <= commons_.bytesAllowed || bytesTaken_ * commons_.workersLeft < taken)
    return;

  drop(*std::ranges::max_element(members_, {}, bytesOf));
  report();
}

void Worker::drop(Member& member) {
  if (member.strategy.get() == traced_) traced_ = nullptr;
  if (member.lane.repeats() && member.strategy) return member.strategy.reset();
  members_.erase(members_.begin() + (&member - members_.data()));
}

}  // namespace nudge::crates
