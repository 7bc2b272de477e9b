#include "crates/solve/multi_pusher_search.h"

#include <algorithm>

#include "search/branch.h"

namespace nudge::crates {

MultiPusherSearch::MultiPusherSearch(Maze maze, std::optional<Preference> fewest, std::size_t bytes)
    : maze_(std::move(maze)), fewest_(fewest), mostBytes_(bytes) {
  state_.loadStart();
  offer({.locked = maze_.locks()});
}

std::size_t MultiPusherSearch::bytes() const {
  return nodes_.size() * (sizeof(Node) + sizeof(Queued)) + storedPushers_.bytes() +
         storedCrates_.bytes() + cheapest_.bytesWhileGrowing() + detector_.bytes();
}

Answer MultiPusherSearch::run(Budget& budget, std::uint32_t toBeat) {
  while (!queue_.empty() && queue_.top().first < toBeat) {
    const auto [priority, index] = queue_.top();
    if (fewest_) lowerBound_ = priority;
    if (bytes() > mostBytes_) return Answer::outOfMemory();
    if (!budget.allowsMore()) return Answer::gaveUp();
    std::ranges::copy(storedPushers_[index], pushers_.begin());
    state_.load(storedCrates_[index], nodes_[index].locked);
    if (nodes_[index].cost.pushes > 0 && problem_.allPlaced(state_))
      return Answer::success(movesTo(index));
    queue_.pop();
    const std::uint64_t start = meter_.reading();
    for (Spot& pusher : pushers_) {
      for (const Direction direction : maze_.directions()) step(index, pusher, direction);
    }
    budget.meter().charge(meter_.reading() - start + kParameters.cost.multiPusherNode);
  }
  return Answer::impossible({Why::NoSolution});
}

void MultiPusherSearch::step(std::uint32_t index, Spot& pusher, Direction direction) {
  const auto isVacant = [&](Spot spot) { return std::ranges::count(pushers_, spot) == 0; };
  const Node parent = nodes_[index];
  const Spot ahead = maze_.next(pusher, direction);
  const Spot beyond = maze_.next(ahead, direction);
  const Locks taken = maze_.lockWithKeyOn(ahead) & parent.locked;
  const Spot from = pusher;
  if (state_.hasCrate(ahead) && state_.isFree(beyond) && isVacant(beyond)) {
    const CrateIndex crate = state_.crateAt(ahead);
    pusher = ahead;
    state_.move(crate, beyond);
    if (!detector_.afterMoving(state_, beyond))
      offer({index, parent.cost + Score{1, 1}, from, parent.locked, direction});
    state_.move(crate, ahead);
  } else if ((state_.isFree(ahead) || taken != Locks::None) && isVacant(ahead)) {
    pusher = ahead;
    offer({index, parent.cost + Score{1, 0}, from, parent.locked ^ taken, direction});
  }
  pusher = from;
}

void MultiPusherSearch::offer(const Node& node) {
  // Before the first push, a position that looks solved is not.
  const auto flags = 2 * static_cast<unsigned>(node.locked) + (node.cost.pushes == 0 ? 1 : 0);
  std::uint64_t key = state_.cratesKey() ^ zobristKey(static_cast<Kind>(flags), Spot::Wall);
  for (const Spot pusher : pushers_) key ^= zobristKey(Kind::None, pusher);
  const std::uint32_t cost =
      fewest_ == Preference::FewestMoves ? node.cost.moves : node.cost.pushes;
  const auto [known, isNew] = cheapest_.insert(key, cost);
  if (!isNew && (!fewest_ || known <= cost)) return;
  known = cost;

  std::uint32_t distance = 0;
  for (const Spot crate : state_.crates())
    distance += problem_.distances(state_.kindAt(crate))[crate];
  queue_.emplace(cost + (fewest_ ? 1 : kParameters.multiPusherGreed) * distance, nodes_.size());
  nodes_.push_back(node);
  storedPushers_.add(pushers_);
  storedCrates_.add(state_.crates());
}

Moves MultiPusherSearch::movesTo(std::uint32_t last) const {
  Moves moves;
  Spot active = maze_.pushers().front();
  for (const std::uint32_t at : branchOf(nodes_, last)) {
    const Node& node = nodes_[at];
    if (node.from != active) {
      moves.push_back(
          Step(Step::Kind::Switch, maze_.cellOf(active), maze_.cellOf(node.from)).move());
    }
    const bool pushes = node.cost.pushes > nodes_[node.parent].cost.pushes;
    moves.push_back(Step(pushes ? Step::Kind::Push : Step::Kind::Walk, node.direction).move());
    active = maze_.next(node.from, node.direction);
  }
  return moves;
}

}  // namespace nudge::crates
