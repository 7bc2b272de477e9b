#include "crates/prove/exact_search.h"

#include "search/branch.h"

namespace nudge::crates {
namespace {

// One push can cut the true distance by several, if it leaves the pusher on a better side than any
// that it could have walked to. These distances never fall by more than one, which BAE* needs.
MinCostMatching consistentMatching(const SearchProblem& problem) {
  const SearchState empty = problem.emptyState();
  MacroMoveGenerator generator(problem.maze(), MacroMoveGenerator::Pusher::Anywhere);
  return MinCostMatching(problem, MinCostMatching::Pricing::Plain, [&](Spot target) {
    return generator.distancesTo(empty, problem.mode(), {&target, 1});
  });
}

}  // namespace

ExactSearch::Side::Side(const Maze& maze, SearchMode mode, WorkMeter& meter)
    : problem(maze, mode, meter),
      matching(consistentMatching(problem)),
      crates(maze.crates().size()) {}

std::size_t ExactSearch::Side::bytes() const {
  return nodes.size() * sizeof(Node) * 9 / 8 + crates.bytes() + cheapest.bytesWhileGrowing() +
         queue.bytesWhileGrowing() + detector.bytes();
}

// Pulling knows nothing of keys, or of the push that comes before.
ExactSearch::ExactSearch(const Maze& maze, const Objective& objective, Ties ties, WorkMeter& meter)
    : maze_(maze),
      objective_(objective),
      ties_(ties),
      byRegions_(ties == Ties::Ignored && objective.metric == Metric::PushCount),
      isTwoWay_(!maze.hasLocks() && !objective.countsBoxes() && !objective.needsPush),
      state_(maze, meter),
      forward_(maze, SearchMode::Push, meter),
      backward_(maze, SearchMode::Pull, meter) {
  state_.loadStart();
  offer(forward_, {.footing = Footing::atStartOf(maze)});
  if (!isTwoWay_) return;
  state_.load(maze.goals());
  std::vector<Spot> ends = backward_.problem.startingPushers();
  if (!byRegions_ && maze.finish() == Spot::Wall) {
    ends.clear();
    for (const Spot crate : maze.goals()) {
      for (const Direction way : state_.waysWithRoom(SearchMode::Pull, crate))
        ends.push_back(maze.next(crate, way));
    }
  }
  for (const Spot pusher : ends) offer(backward_, {.footing = {pusher}});
}

ExactSearch::Price ExactSearch::counted(Price price) const {
  return ties_ != Ties::Ignored ? price : Objective::priceOf(Objective::countIn(price), 0);
}

bool ExactSearch::hasProved(Price price) const {
  return counted(price) <= counted(toBeat_) &&
         (hasTriedEverything_ || forward_.floor + backward_.floor >= 2 * counted(price));
}

std::uint32_t ExactSearch::lowerBound() const {
  const std::uint32_t bound = (Objective::countIn(forward_.floor + backward_.floor) + 1) / 2;
  return hasTriedEverything_ ? UINT32_MAX : bound;
}

std::optional<Course> ExactSearch::run(Price toBeat, std::size_t bytes, Budget& budget) {
  toBeat_ = std::min(toBeat_, toBeat);
  while (!found_ && !hasProved(toBeat_) && this->bytes() <= bytes && budget.allowsMore()) {
    const bool pulls =
        isTwoWay_ && !forward_.crates.empty() && backward_.queue.size() < forward_.queue.size();
    Side& side = pulls ? backward_ : forward_;
    hasTriedEverything_ = side.queue.empty();
    if (hasTriedEverything_) break;
    const Index index = side.queue.pop();
    side.floor = side.queue.lastPriority();
    if (visit(side, index)) expand(side, index);
  }
  return std::exchange(found_, std::nullopt);
}

// Sets the state up and explores it, unless the node is not worth it.
bool ExactSearch::visit(Side& side, Index index) {
  Node& node = side.nodes[index];
  const Footing& footing = node.footing;
  state_.meter().charge(kParameters.cost.exactNode.of(maze_.crates().size()));
  if (node.crates != kNone) return false;
  Spot moved = Spot::Wall;
  if (node.parent == kNone) {
    state_.load(maze_.origins(side.problem.mode()), footing.locked);
  } else {
    const Node& parent = side.nodes[node.parent];
    state_.load(side.crates[parent.crates], footing.locked);
    if (!state_.hasCrate(footing.lastCrate)) moved = footing.lastCrate;
    if (moved != Spot::Wall)
      state_.move(state_.crateAt(maze_.next(moved, opposite(footing.lastWay))), moved);
  }
  if (byRegions_) {
    state_.findReachable(footing.pusher);
  } else {
    state_.measureWalks(footing.pusher);
    state_.meter().charge(kParameters.cost.measuredWalks.of(state_.reachableCount()));
  }
  if (moved != Spot::Wall &&
      side.detector.afterMoving(state_, moved, kParameters.corralPositions.forSolver))
    return false;
  node.crates = side.crates.add(state_.crates());
  return true;
}

void ExactSearch::expand(Side& side, Index index) {
  const Node node = side.nodes[index];
  const SearchMode mode = side.problem.mode();
  const auto stepsTo = [&](Spot spot) { return byRegions_ ? 0 : state_.stepsTo(spot); };
  const Spot finish = maze_.finish() == Spot::Wall ? node.footing.pusher : maze_.finish();
  if (mode == SearchMode::Push && objective_.isMetOn(node.footing) && state_.reaches(finish) &&
      side.problem.allPlaced(state_))
    keep(node.price + counted(objective_.priceOf(Score{stepsTo(finish), 0})), index, kNone);

  options_.clear();
  const auto keyBefore = [&](Act act) {
    return state_.cratesKey() ^ objective_.keyOf({act.stance(maze_)});
  };
  const auto addPush = [&](Spot from, Direction way) {
    const Act act = Act::of(maze_, mode, {from, way});
    options_.emplace_back(act, objective_.priceOf(node.footing, stepsTo(act.stance(maze_)), act));
    // Waiting for the tables one lookup at a time would take a third of the search.
    const Kind kind = state_.kindAt(from);
    otherThan(side).cheapest.prefetch(keyBefore(act));
    side.cheapest.prefetch(state_.cratesKey() ^ zobristKey(kind, from) ^ zobristKey(kind, act.to) ^
                           objective_.keyOf(node.footing.after(maze_, act)));
  };
  if (byRegions_) {
    meet(side, index, state_.key(), 0);
    for (const auto& [crate, ways] : side.lister.movableCrates(state_)) {
      for (const Direction way : ways) addPush(state_.crates()[crate], way);
    }
  } else {
    for (const Spot from : state_.crates()) {
      const Ways live = side.problem.liveWays(state_.kindAt(from), from);
      for (const Direction way : state_.waysToMove(mode, from) & live) addPush(from, way);
    }
    for (const Maze::Keyhole& keyhole : maze_.keyholes()) {
      const Spot beside = state_.nearestBeside(keyhole);
      const Act act = Act::taking(keyhole.key);
      if (beside != Spot::Wall)
        options_.emplace_back(act, objective_.priceOf(node.footing, stepsTo(beside), act));
    }
  }

  for (const auto& [act, price] : options_) {
    if (!byRegions_) meet(side, index, keyBefore(act), stepsTo(act.stance(maze_)));
  }
  for (const auto& [act, price] : options_) {
    Node child{node.price + counted(price), index, kNone, node.footing.after(maze_, act)};
    if (act.takesKey()) {
      offer(side, child);
      continue;
    }
    const CrateIndex crate = state_.crateAt(act.from);
    state_.move(crate, act.to);
    if (!side.detector.losesAtOnce(state_, act.to)) offer(side, child);
    state_.move(crate, act.from);
    state_.lock(node.footing.locked);
  }
}

// The state has the node's crates.
void ExactSearch::offer(Side& side, Node node) {
  state_.meter().charge(kParameters.cost.tableLookups);
  std::uint64_t key = state_.cratesKey() ^ objective_.keyOf(node.footing);
  if (byRegions_) {
    state_.findReachable(node.footing.pusher);
    node.footing.locked = state_.locked();
    key = objective_.isMetOn(node.footing) ? state_.key() : ~state_.key();
  }
  const std::optional<Index> known = side.cheapest.find(key);
  if (known && side.nodes[*known].price <= node.price) return;
  const Price least = node.price + estimate(side, node.footing);
  if (least >= counted(toBeat_)) return;
  Side& other = otherThan(side);
  const Price priority = least + (isTwoWay_ ? node.price - estimate(other, node.footing) : least);
  // The proof would be complete before such a node's turn.
  if (priority + other.floor >= 2 * counted(toBeat_)) return;

  // A node that counts as expanded is passed over.
  if (known) side.nodes[*known].crates = 0;
  const Index index = side.queue.push(priority);
  side.cheapest.insert(key, index).first = index;
  side.nodes.push_back(node);
}

// Each crate that is out of place takes a box line and a box change, unless it is being pushed.
ExactSearch::Price ExactSearch::estimate(Side& side, const Footing& footing) {
  const auto pushes = static_cast<std::uint32_t>(side.matching.evaluate(state_));
  if (!objective_.countsBoxes()) return counted(objective_.priceOf(Score{pushes, pushes}));
  const auto waiting = std::ranges::count_if(state_.crates(), [&](Spot spot) {
    return spot != footing.lastCrate && !side.problem.accepts(spot, state_.kindAt(spot));
  });
  return Objective::priceOf(static_cast<std::uint32_t>(waiting), pushes);
}

void ExactSearch::meet(Side& side, Index index, std::uint64_t key, std::uint32_t walk) {
  const Side& other = otherThan(side);
  const std::optional<Index> met = isTwoWay_ ? other.cheapest.find(key) : std::nullopt;
  if (!met) return;
  const Price price = side.nodes[index].price + counted(objective_.priceOf(Score{walk, 0})) +
                      other.nodes[*met].price;
  &side == &forward_ ? keep(price, index, *met) : keep(price, *met, index);
}

Course ExactSearch::courseTo(const Side& side, Index last) const {
  Course course;
  for (const Index at : branchOf(side.nodes, last, kNone)) {
    const Node& node = side.nodes[at];
    if (node.parent == kNone) continue;
    const auto& [pusher, crate, locked, way] = node.footing;
    const bool takesKey = !byRegions_ && locked != side.nodes[node.parent].footing.locked;
    course.push_back(takesKey ? Act::taking(pusher)
                              : Act{maze_.next(crate, opposite(way)), crate, pusher, way});
  }
  return course;
}

void ExactSearch::keep(Price price, Index forward, Index backward) {
  if (price >= counted(toBeat_)) return;
  toBeat_ = price;
  Course course = courseTo(forward_, forward);
  std::ranges::copy(undoing(maze_, SearchMode::Push, courseTo(backward_, backward)),
                    std::back_inserter(course));
  found_ = byRegions_ ? withKeys(maze_, course, state_.meter()).value() : course;
}

}  // namespace nudge::crates
