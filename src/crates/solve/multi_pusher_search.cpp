#include "crates/solve/multi_pusher_search.h"

#include <algorithm>
#include <deque>
#include <queue>

#include "crates/deadlock/detector.h"
#include "crates/state/position_pool.h"
#include "search/branch.h"
#include "search/budget.h"

namespace nudge::crates {
namespace {

class MultiPusherSearch {
 public:
  MultiPusherSearch(const Position& position, const Maze& maze, bool fewestPushes, WorkMeter& meter)
      : maze_(maze),
        problem_(maze, SearchMode::Push, meter),
        detector_(problem_),
        state_(maze, meter),
        pushers_(maze.pushers()),
        fewestPushes_(fewestPushes),
        keyAt_(maze.size()),
        doorAt_(maze.size()) {
    for (const Level::Keyhole& keyhole : position.level().keyholes()) {
      if (!position.hasKey(keyhole.key)) continue;
      const auto lock = static_cast<Locks>(1U << indexOf(keyhole.lock));
      keyAt_[maze.spotOf(keyhole.key)] = lock;
      for (const Cell door : keyhole.doors) doorAt_[maze.spotOf(door)] = lock;
    }
  }

  Answer run(std::size_t bytes, Budget& budget) {
    state_.load(maze_.crates());
    offer({});
    while (!queue_.empty()) {
      const std::size_t used = nodes_.size() * (sizeof(Node) + sizeof(Queued)) +
                               storedPushers_.bytes() + storedCrates_.bytes() + pushes_.bytes();
      if (used > bytes / 2) return Answer::outOfMemory();
      if (!budget.spend(kParameters.cost.multiPusherNode)) return Answer::gaveUp();
      const std::uint32_t index = queue_.top().second;
      queue_.pop();
      std::ranges::copy(storedPushers_[index], pushers_.begin());
      state_.load(storedCrates_[index]);
      if (nodes_[index].pushes > 0 && problem_.allPlaced(state_)) {
        return {.verdict = Verdict::Found, .moves = movesTo(index), .optimal = fewestPushes_};
      }
      for (Spot& pusher : pushers_) {
        for (const Direction direction : maze_.directions()) step(index, pusher, direction);
      }
    }
    return Answer::impossible({});
  }

 private:
  using Locks = std::uint16_t;  // A bit for each.

  struct Node {
    std::uint32_t parent = 0;
    std::uint32_t pushes = 0;
    Spot from = Spot::Wall;
    Direction direction{};
    Locks opened = 0;
  };
  using Queued = std::pair<std::uint32_t, std::uint32_t>;

  bool isOpen(Spot spot, Locks opened) const {
    return spot != Spot::Wall && (doorAt_[spot] & ~opened) == 0 &&
           std::ranges::find(pushers_, spot) == pushers_.end();
  }

  void step(std::uint32_t index, Spot& pusher, Direction direction) {
    const Locks opened = nodes_[index].opened;
    const Spot ahead = maze_.next(pusher, direction);
    const Spot beyond = maze_.next(ahead, direction);
    const auto takesCrate = [&](Spot spot) {
      return isOpen(spot, opened) && state_.isFree(spot) && (keyAt_[spot] & ~opened) == 0;
    };
    if (!isOpen(ahead, opened) || (state_.hasCrate(ahead) && !takesCrate(beyond))) return;
    const Node walked{index, nodes_[index].pushes, pusher, direction,
                      static_cast<Locks>(opened | keyAt_[ahead])};
    pusher = ahead;
    if (state_.hasCrate(ahead)) {
      const CrateIndex crate = state_.crateAt(ahead);
      state_.move(crate, beyond);
      if (!detector_.skipsCorrals()) state_.findReachable(pusher);
      if (!detector_.afterMoving(state_, beyond))
        offer({index, walked.pushes + 1, walked.from, direction, opened});
      state_.move(crate, ahead);
    } else {
      offer(walked);
    }
    pusher = walked.from;
  }

  void offer(const Node& node) {
    // Before the first push, a position that looks solved is not.
    std::uint64_t key =
        state_.cratesKey() ^
        zobristKey(static_cast<Kind>(2 * node.opened + (node.pushes == 0 ? 1 : 0)), Spot::Wall);
    for (const Spot pusher : pushers_) key ^= zobristKey(Kind::None, pusher);
    const auto [known, isNew] = pushes_.insert(key, node.pushes);
    if (!isNew && (!fewestPushes_ || known <= node.pushes)) return;
    known = node.pushes;

    std::uint32_t distance = 0;
    for (const Spot crate : state_.crates())
      distance += problem_.distances(state_.kindAt(crate))[crate];
    queue_.emplace(node.pushes + (fewestPushes_ ? 1 : kParameters.multiPusherGreed) * distance,
                   nodes_.size());
    nodes_.push_back(node);
    storedPushers_.add(pushers_);
    storedCrates_.add(state_.crates());
  }

  Moves movesTo(std::uint32_t last) const {
    Moves moves;
    Spot active = maze_.pushers().front();
    for (const std::uint32_t at : branchOf(nodes_, last)) {
      const Node& node = nodes_[at];
      if (node.from != active)
        moves.push_back(
            Step(Step::Kind::Switch, maze_.cellOf(active), maze_.cellOf(node.from)).move());
      moves.push_back(
          Step(node.pushes > nodes_[node.parent].pushes ? Step::Kind::Push : Step::Kind::Walk,
               node.direction)
              .move());
      active = maze_.next(node.from, node.direction);
    }
    return moves;
  }

  const Maze& maze_;
  SearchProblem problem_;
  DeadlockDetector detector_;
  SearchState state_;
  std::vector<Spot> pushers_;
  bool fewestPushes_;
  SpotMap<Locks> keyAt_;
  SpotMap<Locks> doorAt_;
  std::deque<Node> nodes_;
  PositionPool storedPushers_{pushers_.size()};
  PositionPool storedCrates_{maze_.crates().size()};
  KeyTable pushes_;
  std::priority_queue<Queued, std::deque<Queued>, std::greater<>> queue_;
};

}  // namespace

Answer solveStepByStep(const Position& position, const Maze& maze, const SolveOptions& options,
                       Budget& budget) {
  Answer any = MultiPusherSearch(position, maze, false, budget.meter()).run(options.bytes, budget);
  if (!options.optimal || !any.found()) return any;
  Answer fewest =
      MultiPusherSearch(position, maze, true, budget.meter()).run(options.bytes, budget);
  return fewest.found() ? fewest : any;
}

}  // namespace nudge::crates
