#include "crates/plan/push_planner.h"

#include <algorithm>
#include <bit>

#include "crates/plan/inner_walks.h"
#include "crates/plan/reach.h"
#include "crates/plan/traced_walk.h"
#include "crates/plan/walk_planner.h"
#include "search/bucket_queue.h"
#include "search/budget.h"
#include "search/trace.h"

namespace nudge::crates {
namespace {

constexpr std::array<std::string_view, kDirections.size()> kSideNames{
    "pusher left",     "pusher right",     "pusher above",   "pusher below",
    "pusher up-right", "pusher down-left", "pusher up-left", "pusher down-right"};

// The outer search: A* over (crate cell, the pusher's side). An edge is an inner walk and a push.
//
// A walk the long way round can cost as much to find as the whole plan, and most are never used.
// Once that shows, such an edge waits in the queue with the least that it could cost, and its walk
// is only looked for if it gets to the front.
template <class Steps>
class PushSearch {
 public:
  PushSearch(Steps steps, const Position& position, const Delivery& delivery, WorkMeter& meter,
             Trace* trace)
      : steps_(steps),
        view_(position, delivery.crate),
        grid_(view_.grid()),
        walks_(view_, meter),
        delivery_(delivery),
        target_(grid_.pointOf(delivery.target)),
        trace_(trace),
        best_(grid_.cellCount() * steps_.directions().size(), kUnreached) {
    constexpr std::size_t kUsualNodes = 2048;
    nodes_.reserve(kUsualNodes);
    queue_.reserve(kUsualNodes);
  }

  Answer run(Budget& budget) {
    expandStart();
    if (queue_.empty()) return Answer::impossible({whyNoFirstPush()});
    // The debugger is better served by the search that fails than by this short cut.
    if (trace_ == nullptr && isShutOff(view_, delivery_.target)) return outOfReach();

    while (!queue_.empty()) {
      if (!budget.spend(kWorkOfExpansion)) return Answer::gaveUp();
      const NodeIndex index = queue_.pop();
      if (nodes_[index].walk.mayBeLonger()) {
        lookFurther(index);
        continue;
      }
      const Visit node = visitOf(index);
      if (rank(node.cost) > best(node.crate, node.direction)) {
        if (trace_ != nullptr) trace_->reject(traced_[index], "a cheaper way turned up");
        continue;
      }
      if (trace_ != nullptr) trace_->expand(traced_[index]);
      if (node.crate == delivery_.target) return Answer::success(planTo(index));
      expand(node);
    }
    return outOfReach();
  }

 private:
  using Walk = InnerWalks::Walk;
  using NodeIndex = BucketQueue::Item;
  static constexpr bool kOnSquares = std::is_same_v<Steps, SquareSteps>;
  static constexpr NodeIndex kStart = 0;
  static constexpr std::uint64_t kUnreached = std::numeric_limits<std::uint64_t>::max();
  static constexpr std::uint64_t kWorkOfExpansion = 8;

  // The crate has just been moved in `direction`, after `walk`. If that mayBeLonger(), its length
  // is how far it has been looked for, and the edge is still waiting.
  struct Node {
    Score cost;
    Walk walk;
    NodeIndex parent = kStart;
    Cell crate = Cell::None;
    Direction direction{};
  };

  // What expanding a node needs of it, apart from `nodes_`, which moves as it grows.
  struct Visit {
    NodeIndex index;
    Cell crate;
    Direction direction;
    Score cost;
  };

  Visit visitOf(NodeIndex index) const {
    return {index, nodes_[index].crate, nodes_[index].direction, nodes_[index].cost};
  }

  std::uint64_t rank(Score score) const { return rankOf(score, delivery_.preference); }

  std::uint64_t& best(Cell crate, Direction direction) {
    return best_[indexOf(crate) * steps_.directions().size() + indexOf(direction)];
  }

  // The cost to the target on a board without walls. On squares that includes two steps for each
  // time the pusher has to change sides, without which an open room is searched in full.
  Score estimate(Cell crate, Direction direction) const {
    const Point at = grid_.pointOf(crate);
    if constexpr (!kOnSquares) {
      const auto pushes = static_cast<std::uint32_t>(stepsBetween(grid_.tiling(), at, target_));
      return {pushes, pushes};
    }
    const Point left = target_ - at;
    const bool horizontal = direction == Direction::Left || direction == Direction::Right;
    const int sign = direction == Direction::Left || direction == Direction::Up ? -1 : 1;
    const int ahead = sign * (horizontal ? left.x : left.y);
    const int aside = horizontal ? left.y : left.x;
    const std::uint32_t pushes = std::abs(ahead) + std::abs(aside);
    const std::uint32_t turns = ahead < 0 ? 2 : aside != 0 ? 1 : 0;
    return {pushes + 2 * turns, pushes};
  }

  void expandStart() {
    const Visit start{kStart, delivery_.crate, {}, {}};
    if (trace_ != nullptr) {
      trace_->setMethod(methodOfPushSearch(view_.position(), start.crate, delivery_.preference));
      const auto pushes = static_cast<std::uint32_t>(
          stepsBetween(grid_.tiling(), grid_.pointOf(start.crate), target_));
      traced_.push_back(trace_->add({.cell = start.crate,
                                     .subject = "Crate",
                                     .detail = "start",
                                     .estimate = {pushes, pushes},
                                     .mover = view_.position().pusher()}));
      trace_->expand(traced_.back());
    }
    nodes_.emplace_back();
    queue_.push(0);
    queue_.pop();
    walks_.place(start.crate, view_.position().pusher());
    for (const Direction direction : steps_.directions()) {
      if (view_.hasRoom(start.crate, direction)) {
        offer(start, direction, walks_.walkTo(view_.stanceFor(start.crate, direction)));
      } else if (trace_ != nullptr) {
        recordLackOfRoom(start, direction);
      }
    }
  }

  [[gnu::always_inline]] void expand(const Visit& node) {
    std::uint8_t open = walks_.openSides(steps_, node.crate);
    const Direction standing = view_.sideFor(node.direction);
    const auto isOpen = [&open](Direction side) { return (open >> indexOf(side) & 1) != 0; };
    const auto hasRoom = [&](Direction direction) {
      return view_.hasPlainRoom() ? isOpen(direction) && isOpen(opposite(direction))
                                  : view_.hasRoom(node.crate, direction);
    };
    if (hasRoom(node.direction)) {
      offer(node, node.direction, {0});
    } else if (trace_ != nullptr) {
      recordLackOfRoom(node, node.direction);
    }
    if constexpr (kOnSquares) {
      if (trace_ == nullptr && continuesCorridor(node, open)) return;
      open |= walks_.openCorners(steps_, node.crate);
    }

    walks_.place(node.crate, steps_.next(node.crate, standing));
    for (const Direction direction : steps_.directions()) {
      if (direction == node.direction) continue;
      Walk walk =
          kOnSquares ? InnerWalks::alongRing(open, standing, view_.sideFor(direction)) : Walk{};
      if (!hasRoom(direction)) {
        if (trace_ != nullptr) recordLackOfRoom(node, direction);
      } else if (walk.exists()) {
        offer(node, direction, walk);
      } else {
        walk = offerAfterDetour(node, direction,
                                walks_.areCostly() ? InnerWalks::kShortWalk : InnerWalks::kNoWalk);
      }
      if (!walk.exists()) continue;
      // Arriving on that side by a push is no use unless it beats walking there.
      std::uint64_t& known = best(node.crate, direction);
      known = std::min(known, rank(node.cost + Score{walk.length, 0}));
    }
  }

  // Along a straight corridor the way round is the same loop at every cell, so turning back here is
  // no better than it was one cell earlier.
  bool continuesCorridor(const Visit& node, std::uint8_t open) const {
    const auto along = static_cast<std::uint8_t>(3U << (indexOf(node.direction) & 2));
    return open == along &&
           walks_.openSides(steps_, steps_.next(node.crate, opposite(node.direction))) == along;
  }

  // A walk that could not improve on what is known is not worth finding.
  std::uint32_t longestUsefulWalk(const Visit& node, Direction direction) {
    const std::uint64_t known = best(steps_.next(node.crate, direction), direction);
    const std::uint64_t withoutWalk = rank(node.cost + Score{1, 1});
    if (known <= withoutWalk) return 0;
    const std::uint64_t slack = (known - withoutWalk - 1) >> std::countr_zero(rank({1, 0}));
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(slack, InnerWalks::kNoWalk));
  }

  // Looks for a walk of up to `look` steps, and lets the edge wait if a longer one could be of use.
  Walk offerAfterDetour(const Visit& node, Direction direction, std::uint32_t look) {
    const std::uint32_t useful = longestUsefulWalk(node, direction);
    // A trace is better for having the walk itself, to show the candidate that it rejects.
    const std::uint32_t longest =
        trace_ != nullptr && !walks_.areCostly() ? look : std::min(look, useful);
    if (kOnSquares && longest < ring::kLongestWalk) return {};
    const Walk walk = walks_.walkTo(steps_.next(node.crate, view_.sideFor(direction)), longest);
    if (!walk.mayBeLonger() || look >= useful) {
      offer(node, direction, walk);
      return walk;
    }
    const Cell to = steps_.next(node.crate, direction);
    queue_.push(rank(node.cost + Score{look + 2, 1} + estimate(to, direction)));
    nodes_.push_back({{}, {look, Walk::kTooLong}, node.index, to, direction});
    if (trace_ != nullptr) traced_.push_back(Trace::NodeId::None);
    return walk;
  }

  void lookFurther(NodeIndex waiting) {
    const Node edge = nodes_[waiting];
    const Visit node = visitOf(edge.parent);
    walks_.place(node.crate, view_.stanceFor(node.crate, node.direction));
    offerAfterDetour(node, edge.direction, 2 * edge.walk.length);
  }

  [[gnu::always_inline]] void offer(const Visit& node, Direction direction, Walk walk) {
    if (!walk.exists()) {
      if (trace_ != nullptr) {
        recordRefusal(node, direction,
                      walk.mayBeLonger() ? "no cheaper than before" : "the pusher can't get round");
      }
      return;
    }
    const Cell to = steps_.next(node.crate, direction);
    const Score cost = node.cost + Score{walk.length + 1, 1};
    std::uint64_t& known = best(to, direction);
    if (rank(cost) >= known) {
      if (trace_ != nullptr)
        trace_->reject(record({cost, walk, node.index, to, direction}, 0),
                       "no cheaper than before");
      return;
    }
    known = rank(cost);
    const std::uint64_t priority = rank(cost + estimate(to, direction));
    queue_.push(priority);
    // Field by field: copying a temporary that was just built stalls the processor, and took a
    // third of the whole search.
    Node& child = nodes_.emplace_back();
    child.cost = cost;
    child.walk = walk;
    child.parent = node.index;
    child.crate = to;
    child.direction = direction;
    if (trace_ != nullptr) traced_.push_back(record(child, priority));
  }

  void writeEdge(const Node& node, std::span<Move> moves) {
    const auto ends = [&] {
      const Node& before = nodes_[node.parent];
      return WalkRound{before.crate, view_.stanceFor(before.crate, before.direction),
                       view_.stanceFor(before.crate, node.direction)};
    };
    walks_.writeMoves(node.walk, ends, moves);
    moves[node.walk.length] = Step(view_.position().crateStepKind(), node.direction).move();
  }

  Moves planTo(NodeIndex last) {
    if (trace_ != nullptr) trace_->win(traced_[last]);
    Moves moves(nodes_[last].cost.moves);
    for (NodeIndex at = last; at != kStart; at = nodes_[at].parent) {
      writeEdge(nodes_[at], std::span(moves).subspan(nodes_[nodes_[at].parent].cost.moves));
    }
    return moves;
  }

  Why whyNoFirstPush() const {
    const bool hasRoom = std::ranges::any_of(
        grid_.directions(), [&](Direction way) { return view_.hasRoom(delivery_.crate, way); });
    if (!hasRoom) return Why::CrateHasNoRoom;
    return view_.position().level().reversed() ? Why::CannotGetHold : Why::CannotGetBehind;
  }

  Answer outOfReach() const {
    return Answer::impossible(
        {view_.position().level().reversed() ? Why::CannotPullThere : Why::CannotPushThere});
  }

  std::string_view sideName(Direction direction) const {
    return kSideNames[indexOf(view_.sideFor(direction))];
  }

  Trace::NodeId record(const Node& node, std::uint64_t priority) {
    if (trace_->full()) return Trace::NodeId::None;
    Moves edge(node.walk.length + 1);
    writeEdge(node, edge);
    return trace_->add(
        {traced_[node.parent], node.crate, "Crate", sideName(node.direction), node.cost, priority,
         estimate(node.crate, node.direction), view_.stanceFor(node.crate, node.direction)},
        edge);
  }

  void recordLackOfRoom(const Visit& node, Direction direction) {
    const bool blocked = !view_.isOpen(grid_.next(node.crate, direction));
    recordRefusal(node, direction, blocked ? "the crate is blocked" : "no room for the pusher");
  }

  void recordRefusal(const Visit& node, Direction direction, std::string_view reason) {
    const Cell to = grid_.next(node.crate, direction);
    if (to == Cell::None) return;
    trace_->reject(trace_->add({traced_[node.index], to, "Crate", sideName(direction), node.cost}),
                   reason);
  }

  Steps steps_;
  OneCrateView view_;
  const Grid& grid_;
  InnerWalks walks_;
  Delivery delivery_;
  Point target_;
  Trace* trace_;
  std::vector<std::uint64_t> best_;
  std::vector<Node> nodes_;
  std::vector<Trace::NodeId> traced_;  // Beside `nodes_`, while there is a trace.
  BucketQueue queue_;
};

}  // namespace

Answer planPush(const Position& position, const Delivery& delivery, Budget& budget, Trace* trace) {
  if (!position.hasCrate(delivery.crate)) return Answer::impossible({Why::NoCrate});
  if (delivery.target == delivery.crate) return Answer::success({});
  if (const auto objection = objectionToTarget(position, delivery.target)) {
    return Answer::impossible({*objection});
  }
  if (position.hasKey(delivery.target)) return Answer::impossible({Why::CrateOntoKey});
  if (position.anyPusherOnCrate()) return Answer::impossible({Why::PusherOnCrate});
  return withFastestSteps(position.grid(), [&](auto steps) {
    return PushSearch(steps, position, delivery, budget.meter(), trace).run(budget);
  });
}

}  // namespace nudge::crates
