#include "crates/assist/known_search.h"

#include <algorithm>

namespace nudge::crates {
namespace {

constexpr auto kPrices = kParameters.knownMoves.prices;

SpotMap<Distance> stepsFrom(Spot start, SearchState empty) {
  SpotMap<Distance> steps(empty.maze().size());
  empty.measureWalks(start);
  for (const Spot spot : empty.nearestFirst())
    steps[spot] = static_cast<Distance>(empty.stepsTo(spot));
  return steps;
}

// In pushes where a lone crate can get there, and otherwise in steps, as a relay may manage.
SpotMap<Distance> guideOf(const Subproblem& subproblem) {
  const Maze& maze = subproblem.maze();
  const SearchState empty = subproblem.problem().emptyState();
  SpotMap<Distance> guide = MacroMoveGenerator(maze).distancesTo(empty, subproblem.problem().mode(),
                                                                 subproblem.targets());
  const SpotMap<Distance> steps =
      stepsFrom(subproblem.targets().empty() ? maze.finish() : subproblem.targets().front(), empty);
  for (const Spot spot : maze.spots()) {
    if (guide[spot] == kTooFar) guide[spot] = steps[spot];
  }
  return guide;
}

}  // namespace

KnownSearch::KnownSearch(const Subproblem& subproblem, CarriedOver carriedOver,
                         std::span<const CrateIndex> absent)
    : subproblem_(subproblem),
      maze_(subproblem.maze()),
      mode_(subproblem.problem().mode()),
      carriedOver_(carriedOver),
      target_(hasChosen() ? subproblem.targets()[0] : Spot::Wall),
      roams_(hasChosen() && target_ == maze_.crates()[subproblem.firstChosen()]),
      state_(maze_, subproblem.meter()),
      generator_(maze_),
      freezer_(subproblem.problem()),
      tree_(maze_, mode_),
      anywhere_(maze_.size()),
      guide_(roams_ ? anywhere_ : guideOf(subproblem)),
      approach_(stepsFrom(maze_.crates()[subproblem.firstChosen()], state_)),
      isAbsent_(maze_.size()) {
  state_.loadStart();
  for (const CrateIndex crate : absent) {
    isAbsent_[maze_.crates()[crate]] = true;
    state_.move(crate, Spot::Wall);
  }
}

bool KnownSearch::advance(Budget& budget) {
  if (tree_.size() == 0)
    return enter({.parent = SearchTree::kNone, .macro = {.pusher = maze_.pushers().front()}});
  if (!std::exchange(isExpanded_, true)) expand();
  while (!queue_.empty() && budget.allowsMore() &&
         tree_.bytes() < kParameters.planner.mostTreeBytes) {
    const Waiting next = queue_.top();
    queue_.pop();
    tree_.load(next.parent, state_);
    state_.meter().charge(kParameters.cost.loadedPosition.of(state_.crates().size()));
    if (next.node.act == Act::StepAside) {
      state_.findReachable(next.macro.pusher);
      for (const Spot spot : state_.crates()) {
        const CrateIndex crate = state_.crateAt(spot);
        if (spot != Spot::Wall && !subproblem_.isChosen(crate) && displacementAt(crate, spot) == 0)
          offerRuns(next.parent, spot);
      }
      continue;
    }
    CrateIndex crate = next.macro.crate;
    if (next.node.act == Act::TakeOver) {
      subproblem_.handOver(state_, state_.crates()[crate]);
      crate = subproblem_.firstChosen();
    }
    state_.move(crate, next.macro.to);
    const bool freezes = !roams_ && freezer_.loses(state_, next.macro.to);
    if (!freezes && enter(next)) return true;
  }
  return false;
}

// Returns whether the position is new.
bool KnownSearch::enter(const Waiting& next) {
  state_.findReachable(next.macro.pusher);
  const std::uint64_t scope = next.node.scope ? static_cast<std::uint64_t>(*next.node.scope) : 0;
  const std::uint64_t key = state_.key() ^ subproblem_.zobristKeyOfChosen(state_) ^
                            scope * zobristKey(Kind::None, Spot::Wall);
  if (tree_.knows(key)) return false;
  tree_.add(key, state_, {next.parent, next.macro});
  nodes_.push_back(next.node);
  isExpanded_ = false;
  if (displaced() == 0)
    leastRemoteness_ = std::min(leastRemoteness_, remotenessOf(chosen(), next.macro.pusher));
  return true;
}

void KnownSearch::expand() {
  const SearchTree::Index index = tree_.size() - 1;
  const Node node = nodes_.back();
  if (hasChosen()) {
    offerPushes(index, chosen(), Act::Push);
    for (const auto& handover : subproblem_.repertoire().handoversOn(maze_.cellOf(chosen()))) {
      const Spot waiting = maze_.spotOf(handover.waiting);
      if (isInScope(node, handover.scope) && subproblem_.allowsHandover(state_, waiting))
        offerPushes(index, waiting, Act::TakeOver);
    }
  }
  std::size_t left = node.displaced;
  for (const Spot spot : state_.crates()) {
    if (left == 0) break;
    if (spot == Spot::Wall || displacementAt(state_.crateAt(spot), spot) == 0) continue;
    --left;
    offerRuns(index, spot);
  }
  const Spot pusher = tree_[index].macro.pusher;
  Node later = node;
  later.act = Act::StepAside;
  ++later.displaced;
  offer(index, {.pusher = pusher}, later);
}

int KnownSearch::displacementAt(CrateIndex crate, Spot spot) const {
  const bool isAtHome = subproblem_.isPlaced(crate, spot) && spot != target_;
  return subproblem_.isChosen(crate) || isAtHome ? 0 : 1;
}

void KnownSearch::offerPushes(SearchTree::Index parent, Spot from, Act act) {
  const CrateIndex crate = state_.crateAt(from);
  Node node = nodes_[parent];
  if (from == node.wentAheadTo) return;
  node.act = act;
  if (act == Act::TakeOver) {
    node.displaced = static_cast<std::uint16_t>(node.displaced + displacementAt(crate, chosen()) -
                                                displacementAt(crate, from));
  }
  Ways ways = state_.waysToMove(mode_, from);
  if (!roams_) ways = ways & subproblem_.problem().liveWays(state_.kindAt(from), from);
  for (const Direction direction : ways) {
    const Spot to = maze_.next(from, direction);
    const bool meetsAbsent = isAbsent_[to] || isAbsent_[maze_.stance(mode_, from, direction)];
    node.cost = nodes_[parent].cost + (meetsAbsent ? kPrices.throughAbsent : 0);
    node.direction = direction;
    offer(parent, {crate, to, maze_.stance(mode_, to, direction)}, node);
  }
}

void KnownSearch::offerRuns(SearchTree::Index parent, Spot from) {
  const Ways ways = subproblem_.allowsRunsFrom(from) ? state_.waysToMove(mode_, from) : Ways();
  if (ways.empty() || from == nodes_[parent].wentAheadTo) return;
  openRuns_.clear();
  const std::span runs = subproblem_.repertoire().runsFrom(maze_.cellOf(from));
  for (const Repertoire::Run& run : runs) {
    const Spot to = maze_.spotOf(run.to);
    const bool isOpen = run.to == Cell::None ? nodes_[parent].wentAheadTo == Spot::Wall
                                             : to == from || state_.isFree(to);
    const bool isTwin =
        carriedOver_ == CarriedOver::Mixed && !openRuns_.empty() && openRuns_.back().first == to;
    if (isOpen && !isTwin && isInScope(nodes_[parent], run.scope)) openRuns_.emplace_back(to, &run);
  }
  state_.meter().charge(runs.size());
  if (openRuns_.empty()) return;

  const CrateIndex crate = state_.crateAt(from);
  const SpotMap<Distance>& allowed =
      roams_ ? anywhere_ : subproblem_.problem().distances(state_.kindAt(from));
  for (const auto& destination : generator_.destinations(state_, mode_, crate, ways, allowed)) {
    const Spot to = destination.spot;
    for (const auto& [end, run] : openRuns_) {
      const bool goesAhead = end == Spot::Wall && !subproblem_.problem().isTarget(to);
      if (end != to && !goesAhead) continue;
      Node node = nodes_[parent];
      node.cost += kPrices.run;
      node.displaced = static_cast<std::uint16_t>(node.displaced + displacementAt(crate, to) -
                                                  displacementAt(crate, from));
      node.scope = run->scope;
      node.act = Act::Run;
      if (goesAhead) node.wentAheadTo = to;
      offer(parent, {crate, to, destination.pusher}, node);
    }
  }
}

// What is done near the chosen crate is the likeliest to help it.
int KnownSearch::remotenessOf(Spot chosen, Spot pusher) const {
  if (!hasChosen()) return kPrices.distance * guide_[pusher];
  const Spot origin = maze_.crates()[subproblem_.firstChosen()];
  return kPrices.distance * guide_[chosen] +
         (chosen == origin ? approach_[pusher]
                           : stepsBetween(subproblem_.grid().tiling(), maze_.pointOf(chosen),
                                          maze_.pointOf(pusher)));
}

void KnownSearch::offer(SearchTree::Index parent, const MacroMove& macro, Node node) {
  if (node.displaced == 0 || carriedOver_ != CarriedOver::OneAtATime) node.scope.reset();
  const bool movesChosen = node.act == Act::Push || node.act == Act::TakeOver;
  const int priority = kPrices.displaced * node.displaced + (roams_ ? 0 : node.cost) +
                       remotenessOf(movesChosen ? macro.to : chosen(), macro.pusher);
  queue_.push({priority, serial_++, parent, macro, node});
  state_.meter().charge(kParameters.cost.queuedMove);
}

bool KnownSearch::isSolved() const {
  if (!hasChosen()) return displaced() == 0 && state_.reaches(maze_.finish());
  return state_.hasCrate(target_) && displaced() == (chosen() == target_ ? 0 : 1) &&
         subproblem_.problem().allPlaced(state_);
}

// Two known runs of one crate stay two, or the planner would make them one that nobody has shown.
// With keys about, every push is a run, as the pusher may have to fetch one after it.
std::vector<Run> KnownSearch::runs() const {
  SearchState state(maze_, subproblem_.meter());
  MacroMoveGenerator generator(maze_);
  std::vector<Run> runs;
  bool chosenGoesOn = false;
  for (const SearchTree::Index index : tree_.branchTo(tree_.size() - 1)) {
    const auto& [parent, macro, locked] = tree_[index];
    if (parent == SearchTree::kNone) continue;
    const Act act = nodes_[index].act;
    if (act == Act::Run) {
      tree_.visit(parent, state);
      runs.push_back(runsOf(maze_, generator.pushesOf(state, mode_, macro)).front());
    } else {
      if (!chosenGoesOn || act == Act::TakeOver)
        runs.push_back({maze_.cellOf(tree_.cratesOf(parent)[macro.crate])});
      runs.back().pushes.push_back(nodes_[index].direction);
    }
    chosenGoesOn = act != Act::Run && !subproblem_.maze().hasLocks();
  }
  return runs;
}

std::uint64_t stallLimitFor(const Subproblem& subproblem, std::uint64_t usual) {
  const std::size_t floor = subproblem.maze().size();
  const auto grownBeyond = [floor](std::size_t usualFloor, std::uint64_t work) {
    return work * std::max(floor, usualFloor) / usualFloor;
  };
  return grownBeyond(
      kParameters.knownMoves.usualFloor,
      grownBeyond(kParameters.knownMoves.usualFloorForCrate * subproblem.maze().crates().size(),
                  usual));
}

}  // namespace nudge::crates
