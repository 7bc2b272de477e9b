#include "crates/solve/portfolio.h"

#include <algorithm>

#include "crates/solve/bidirectional_search.h"

namespace nudge::crates {
namespace {

using Novelty = FeatureSearch::Novelty;

struct PortfolioEntry {
  std::optional<SearchMode> mode;  // None for the bidirectional search.
  FeatureStrategy::Style style;
  std::uint64_t share;
};

constexpr FeatureStrategy::Style kWithoutPlan{
    std::nullopt, {.fourthAxis = FourthAxis::TotalDistance, .headsForTargets = true}};

// Warehouses want a forward plan; levels with scattered goals often fall more easily from the end.
// The debugger shows the first, so that one has the largest share.
const std::array<PortfolioEntry, 7> kEntries{{
    {SearchMode::Push,
     {Sinks::EachOnce,
      {.fourthAxis = FourthAxis::Blockers, .outOfPlanFirst = false, .novelty = Novelty::Decides}},
     6},
    {SearchMode::Push, {Sinks::MainStock, {.novelty = Novelty::Forgives}}, 3},
    {SearchMode::Push, kWithoutPlan, 2},
    {SearchMode::Pull,
     {Sinks::EachOnce, {.fourthAxis = FourthAxis::TotalDistance, .outOfPlanFirst = false}},
     1},
    {std::nullopt, {}, 1},
    {SearchMode::Pull, {Sinks::MainStock, {}}, 5},
    {SearchMode::Pull, kWithoutPlan, 1},
}};

// The tables that are as large as the maze, whatever the search has done so far. The figures are
// rounded up from those of the classes, and a test holds them against what the process really
// takes.
std::size_t tableBytes(const Maze& maze, std::size_t strategies) {
  constexpr std::size_t kSharedForEachSpot = 500;  // Two problems, and a pattern table for each.
  constexpr std::size_t kInStrategyForEachSpot = 130;  // States, a move generator, an evaluator.
  return maze.size() * (kSharedForEachSpot + strategies * kInStrategyForEachSpot) +
         FeatureSearch::bytesForListingMoves(maze);
}

}  // namespace

std::size_t Portfolio::leastBytes(const Maze& maze) {
  return tableBytes(maze, kEntries.size() + 1);
}

Portfolio::Portfolio(const SearchProblem& forward, const SearchProblem& backward, std::size_t bytes)
    : forward_(forward),
      backward_(backward),
      bytes_(bytes),
      frontiers_(forward.maze()),
      ends_{SearchTree(forward), SearchTree(backward)} {
  frontiers_.addRoots(ends_[0], forward);
  frontiers_.addRoots(ends_[1], backward);
  for (const SearchTree& end : ends_) frontiers_.join(end);
}

void Portfolio::addBidirectionalSearch() {
  members_.push_back(
      {std::make_unique<BidirectionalSearch>(forward_.problem(), backward_.problem(), frontiers_),
       1});
}

std::unique_ptr<FeatureStrategy> Portfolio::makeStrategy(SearchMode mode,
                                                         const FeatureStrategy::Style& style) {
  // Pulling from the end never finds a start that is the same position, and would call it lost.
  const bool pulls = mode == SearchMode::Pull && !startsSolved(forward_.problem());
  return std::make_unique<FeatureStrategy>(pulls ? backward_ : forward_,
                                           pulls ? forward_ : backward_, frontiers_, style);
}

void Portfolio::addStrategies(std::size_t index, std::size_t portfolios) {
  for (std::size_t i = index; i < kEntries.size(); i += portfolios) {
    const PortfolioEntry& entry = kEntries[i];
    if (!entry.mode) {
      addBidirectionalSearch();
      members_.back().share = entry.share;
      continue;
    }
    auto strategy = makeStrategy(*entry.mode, entry.style);
    if (i == 0) traced_ = strategy.get();
    members_.push_back({std::move(strategy), entry.share});
  }
  restartSeed_ = static_cast<std::uint32_t>(index) << 16;
  restart(members_.emplace_back(Member{nullptr, kParameters.portfolio.restartShare,
                                       kParameters.portfolio.workBeforeRestarts}));
}

// A strategy that does not solve a level soon is often stuck on an early mistake, so one member of
// the portfolio is restarted again and again, each time in a different style.
void Portfolio::restart(Member& member) {
  constexpr std::array<std::optional<Sinks>, 5> kPlans{Sinks::MainStock, Sinks::EachOnce,
                                                       Sinks::Any, Sinks::EachOnce, std::nullopt};
  constexpr std::array kAxes{FourthAxis::Blockers, FourthAxis::TotalDistance, FourthAxis::Doors};
  constexpr std::array kModes{SearchMode::Push, SearchMode::Pull, SearchMode::Push,
                              SearchMode::Push, SearchMode::Pull, SearchMode::Push,
                              SearchMode::Pull};
  const std::uint32_t seed = restartSeed_ + ++restarts_;
  const SearchMode mode = kModes[seed % kModes.size()];
  const std::optional<Sinks> plan = kPlans[seed % kPlans.size()];
  // Novelty helps forward strategies, but not backward ones.
  const FeatureSearch::Style search{
      .fourthAxis = plan ? kAxes[seed % kAxes.size()] : FourthAxis::TotalDistance,
      .outOfPlanFirst = seed % 2 == 0,
      .headsForTargets = seed % 8 >= 6,
      .novelty = mode == SearchMode::Push ? Novelty::Decides : Novelty::Ignored,
      .seed = seed};
  member.strategy.reset();
  member.strategy = makeStrategy(mode, {plan, search});
  member.restartAt =
      member.work + std::min(kParameters.portfolio.workOfRestart * (1 + restarts_ / 8),
                             kParameters.portfolio.workOfFirstRestart * restarts_);
}

Strategy::Status Portfolio::run(const Budget& budget) {
  while (!members_.empty() && !budget.exhausted()) {
    Member& member =
        *std::ranges::min_element(members_, {}, [](const Member& m) { return m.work / m.share; });
    WorkMeter& meter = forward_.problem().meter();
    const std::uint64_t start = meter.reading();
    // Each step costs at least 1, so that a turn ends even if the strategy charges nothing.
    for (meter.charge(1); meter.reading() - start < kParameters.portfolio.workInTurn;
         meter.charge(1)) {
      const Strategy::Status status = member.strategy->advance();
      if (status != Strategy::Status::Running) return status;
    }
    member.work += meter.reading() - start;
    if (member.work > member.restartAt) restart(member);
    keepWithinMemory();
  }
  return Strategy::Status::Running;
}

// What grows counts twice, for a table that doubles and for what the allocator wastes.
void Portfolio::keepWithinMemory() {
  std::size_t growing = forward_.bytes() + backward_.bytes();
  for (const Member& member : members_) growing += member.strategy->bytes();
  if (tableBytes(forward_.problem().maze(), members_.size()) + 2 * growing <= bytes_) return;
  const auto largest =
      std::ranges::max_element(members_, {}, [](const Member& m) { return m.strategy->bytes(); });
  if (largest->strategy.get() == traced_) traced_ = nullptr;
  members_.erase(largest);
}

}  // namespace nudge::crates
