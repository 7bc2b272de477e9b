#include "crates/solve/packing_evaluator.h"

#include <algorithm>
#include <bit>

#include "crates/state/route.h"

namespace nudge::crates {
namespace {

// The tables that take a search for each spot are left out above this.
constexpr std::size_t kLargestAnalysedFloor = 500;
constexpr std::size_t kMostMatchedCrates = 64;

template <std::size_t kBits>
int lowestBit(const std::bitset<kBits>& bits) {
  const std::uint64_t low = (bits & std::bitset<kBits>(UINT64_MAX)).to_ullong();
  return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero((bits >> 64).to_ullong());
}

}  // namespace

PackingEvaluator::PackingEvaluator(const SearchProblem& problem, std::optional<PackingPlan> plan,
                                   Aim aim)
    : problem_(problem),
      maze_(problem.maze()),
      inBasin_(maze_.size(), true),
      isDoor_(maze_.size()) {
  readPlan(plan && plan->stages.size() < kMostStages
               ? *plan
               : PackingPlan{{maze_.targets(problem.mode())}});
  if (aim == Aim::Basin) {
    std::ranges::copy_if(maze_.spots(), std::back_inserter(basin_),
                         [&](Spot spot) { return inBasin_[spot] && !problem.isTarget(spot); });
    toBasin_ = MacroMoveGenerator(maze_).distancesTo(problem.emptyState(), problem.mode(), basin_);
  }
  if (maze_.size() > kLargestAnalysedFloor) return;
  findDoors();
  if (!plan && maze_.crates().size() <= kMostMatchedCrates) matching_.emplace(problem);
}

void PackingEvaluator::readPlan(const PackingPlan& plan) {
  stagesWith_.resize((maze_.kindLimit() - 1) * maze_.size());
  for (std::size_t bit = 0; bit < plan.stages.size(); ++bit) {
    const std::vector<Spot>& stage = plan.stages[plan.stages.size() - 1 - bit];
    stageSizes_.push_back(0);
    for (std::size_t crate = 0; crate < stage.size(); ++crate) {
      const Spot spot = stage[crate];
      if (spot == Spot::Wall) continue;
      stagesWith_[(indexOf(maze_.kinds()[crate]) - 1) * maze_.size() + indexOf(spot)].set(bit);
      ++stageSizes_.back();
    }
  }

  firstStageSpots_ = plan.stages.front();

  // The basin is where a crate can wait until the last one is brought in.
  SearchState state = problem_.emptyState();
  nextToFill_.resize(stageSizes_.size());
  for (std::size_t step = 1; step < plan.stages.size(); ++step) {
    const std::vector<Spot>& before = plan.stages[step - 1];
    const auto [was, is] = std::ranges::mismatch(before, plan.stages[step]);
    if (was == before.end()) continue;
    order_.push_back(nextToFill_[plan.stages.size() - step] = *is);
    if (*was != Spot::Wall) continue;
    state.load(before);
    const SpotMap<Distance> distances =
        MacroMoveGenerator(maze_).distancesTo(state, problem_.mode(), {&*is, 1});
    for (const Spot spot : maze_.spots()) inBasin_[spot] = distances[spot] != kTooFar;
  }
}

// A door is a spot where a crate makes the way from one of its sides to another long or impossible.
void PackingEvaluator::findDoors() {
  SearchState state = problem_.emptyState();
  for (const Spot spot : maze_.spots()) {
    state.move(0, spot);
    std::vector<Spot> sides;
    for (const Direction direction : maze_.directions()) {
      if (state.isFree(maze_.next(spot, direction))) sides.push_back(maze_.next(spot, direction));
    }
    if (sides.empty()) continue;
    state.measureWalks(sides.front());
    isDoor_[spot] = std::ranges::any_of(sides, [&](Spot side) {
      return !state.reaches(side) || state.stepsTo(side) > kParameters.features.doorDetour;
    });
  }
}

bool PackingEvaluator::isPacked(Kind kind, Spot spot, int stepsToDo) const {
  return stagesWith(kind, spot)[std::min(stepsToDo, firstStage())];
}

void PackingEvaluator::count(Features& features, Kind kind, Spot spot, int sign) const {
  if (isPacked(kind, spot, features.stepsToDo)) return;
  features.outOfPlan += inBasin_[spot] ? 0 : sign;
  features.doors += isDoor_[spot] ? sign : 0;
  const Distance distance = (basin_.empty() ? problem_.distances(kind) : toBasin_)[spot];
  features.distance += distance == kTooFar ? 0 : sign * distance;
}

Features PackingEvaluator::evaluate(const SearchState& state) {
  now_ = {.keysLeft = countOf(state.locked())};
  const std::vector<Spot>& crates = state.crates();
  // The loop ends on the plan's first stage, which leaves that stage's count in
  // `missingFromFirst_`.
  for (std::size_t stage = 0; stage < stageSizes_.size(); ++stage) {
    const auto present = std::ranges::count_if(
        crates, [&](Spot spot) { return stagesWith(state.kindAt(spot), spot)[stage]; });
    missingFromFirst_ = stageSizes_[stage] - static_cast<int>(present);
    complete_[stage] = missingFromFirst_ == 0;
    lackingOne_[stage] = missingFromFirst_ == 1;
  }
  now_.stepsToDo = complete_.any() ? lowestBit(complete_) : firstStage() + missingFromFirst_;

  for (const Spot spot : crates) count(now_, state.kindAt(spot), spot, 1);
  if (matching_) now_.distance = matching_->evaluate(state);
  countCratesOnRoute(state);
  state.meter().charge(
      kParameters.cost.features.of(crates.size() * (stageSizes_.size() + maze_.size())));
  return now_;
}

// The route is the easiest one from any loose crate to the next target, or into the basin.
void PackingEvaluator::countCratesOnRoute(const SearchState& state) {
  SpotMap<CrateRole> roles(maze_.size());
  for (const Spot spot : state.crates()) {
    roles[spot] =
        isPacked(state.kindAt(spot), spot, now_.stepsToDo) ? CrateRole::Fixed : CrateRole::Wanted;
  }
  std::vector<Spot> targets =
      now_.stepsToDo > firstStage() ? firstStageSpots_ : std::vector{nextToFill_[now_.stepsToDo]};
  std::erase_if(targets,
                [&](Spot spot) { return spot == Spot::Wall || roles[spot] == CrateRole::Fixed; });
  if (!basin_.empty() && now_.outOfPlan > 0) {
    for (const Spot spot : state.crates()) {
      if (roles[spot] == CrateRole::Wanted && inBasin_[spot]) roles[spot] = CrateRole::InTheWay;
    }
    targets = basin_;
    std::erase_if(targets, [&](Spot spot) { return !state.isFree(spot); });
  }
  route_ = easiestDelivery(problem_, roles, targets).spots;
  for (const Spot spot : state.crates()) now_.onRoute += route_[spot];
}

Features PackingEvaluator::evaluateAfter(const SearchState& state, CrateIndex crate, Spot to) {
  const Kind kind = maze_.kinds()[crate];
  const Spot from = state.crates()[crate];
  Features then = now_;
  if (from != to) {
    const Stages complete =
        (complete_ | (lackingOne_ & stagesWith(kind, to))) & ~stagesWith(kind, from);
    const int missing = missingFromFirst_ + stagesWith(kind, from)[firstStage()] -
                        stagesWith(kind, to)[firstStage()];
    then.stepsToDo = complete.any() ? lowestBit(complete) : firstStage() + missing;
  }

  if (std::min(then.stepsToDo, firstStage() + 1) == std::min(now_.stepsToDo, firstStage() + 1)) {
    count(then, kind, from, -1);
  } else {
    then = {.stepsToDo = then.stepsToDo, .keysLeft = now_.keysLeft};
    for (const Spot spot : state.crates()) {
      if (spot != from) count(then, state.kindAt(spot), spot, 1);
    }
  }
  count(then, kind, to, 1);
  then.onRoute = then.stepsToDo < now_.stepsToDo ? 0 : now_.onRoute - route_[from] + route_[to];
  if (matching_) then.distance = matching_->estimateAfter(crate, to);
  return then;
}

}  // namespace nudge::crates
