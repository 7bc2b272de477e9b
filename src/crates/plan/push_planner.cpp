#include "crates/plan/push_planner.h"

#include <algorithm>
#include <queue>

#include "crates/plan/inner_walks.h"
#include "crates/plan/reach.h"
#include "crates/plan/walk_planner.h"
#include "search/budget.h"
#include "search/trace.h"

namespace nudge::crates {
namespace {

constexpr std::array<std::string_view, kDirections.size()> kSideNames{
    "pusher left",     "pusher right",     "pusher above",   "pusher below",
    "pusher up-right", "pusher down-left", "pusher up-left", "pusher down-right"};

// The outer search: A* over (crate cell, the pusher's side). An edge is an inner walk and a push.
class PushSearch {
 public:
  PushSearch(const Position& position, const Delivery& delivery, Trace* trace)
      : view_(position, delivery.crate),
        grid_(view_.grid()),
        walks_(view_),
        delivery_(delivery),
        target_(grid_.pointOf(delivery.target)),
        trace_(trace),
        best_(grid_.cellCount() * grid_.directions().size(), kUnreached) {}

  Answer run(Budget& budget) {
    expandStart();
    if (queue_.empty()) return Answer::impossible(whyNoFirstPush());
    // The debugger is better served by the search that fails than by this short cut.
    if (trace_ == nullptr && isShutOff(view_, delivery_.target)) return outOfReach();

    while (!queue_.empty()) {
      if (!budget.spend(kWorkOfExpansion + walks_.takeWork())) return Answer::gaveUp();
      const NodeIndex index = queue_.top().node;
      queue_.pop();
      const Node node = nodes_[index];
      if (rank(node.cost) > best(node.crate, node.direction)) {
        if (trace_ != nullptr) trace_->reject(node.traced, "a cheaper way here was found later");
        continue;
      }
      if (trace_ != nullptr) trace_->expand(node.traced);
      if (node.crate == delivery_.target) return Answer::success(planTo(index));
      expand(index, node);
    }
    return outOfReach();
  }

 private:
  using Walk = InnerWalks::Walk;
  using NodeIndex = std::uint32_t;
  static constexpr NodeIndex kStart = 0;
  static constexpr std::uint64_t kUnreached = std::numeric_limits<std::uint64_t>::max();
  static constexpr std::uint64_t kWorkOfExpansion = 8;

  // The crate has just been moved in `direction`, after `walk`.
  struct Node {
    Score cost;
    Walk walk;
    NodeIndex parent = kStart;
    Cell crate = Cell::None;
    Trace::NodeId traced = Trace::NodeId::None;
    Direction direction{};
  };

  struct Queued {
    std::uint64_t priority;
    NodeIndex node;

    // Ties go to the newest node, which in an open room heads straight for the target.
    bool operator<(const Queued& other) const {
      return priority != other.priority ? priority > other.priority : node < other.node;
    }
  };

  std::uint64_t rank(Score score) const { return rankOf(score, delivery_.preference); }

  std::uint64_t& best(Cell crate, Direction direction) {
    return best_[indexOf(crate) * grid_.directions().size() + indexOf(direction)];
  }

  // The cost to the target on a board without walls. On squares that includes two steps for each
  // time the pusher has to change sides, without which an open room is searched in full.
  Score estimate(Cell crate, Direction direction) const {
    const Point at = grid_.pointOf(crate);
    if (grid_.tiling() != Tiling::Square) {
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
    Node start{.crate = delivery_.crate};
    if (trace_ != nullptr) {
      start.traced = trace_->add({.cell = start.crate, .subject = "Crate", .detail = "start"});
      trace_->expand(start.traced);
    }
    nodes_.push_back(start);
    const InnerWalks::BySide approaches = walks_.approaches();
    for (const Direction direction : grid_.directions()) {
      if (hasRoom(start, direction)) {
        offer(kStart, start, direction, approaches[indexOf(view_.sideFor(direction))]);
      }
    }
  }

  void expand(NodeIndex index, const Node& node) {
    const InnerWalks::BySide nearby = walks_.nearby(node.crate, view_.sideFor(node.direction));
    for (const Direction direction : grid_.directions()) {
      Walk walk = nearby[indexOf(view_.sideFor(direction))];
      if (hasRoom(node, direction)) {
        if (!walk.exists()) walk = detour(node, direction);
        offer(index, node, direction, walk);
      }
      // Arriving on that side by a push is no use unless it beats walking there.
      if (walk.exists()) {
        std::uint64_t& known = best(node.crate, direction);
        known = std::min(known, rank(node.cost + Score{walk.length, 0}));
      }
    }
  }

  bool hasRoom(const Node& node, Direction direction) {
    if (view_.hasRoom(node.crate, direction)) return true;
    if (trace_ != nullptr) {
      const bool blocked = !view_.isOpen(grid_.next(node.crate, direction));
      recordRefusal(node, direction,
                    blocked ? "the crate's way is blocked" : "no room for the pusher");
    }
    return false;
  }

  // A walk that could not improve on what is known is not worth finding.
  std::uint32_t longestUsefulWalk(const Node& node, Direction direction) {
    const std::uint64_t known = best(grid_.next(node.crate, direction), direction);
    const std::uint64_t withoutWalk = rank(node.cost + Score{1, 1});
    if (known <= withoutWalk) return 0;
    const std::uint64_t slack = (known - withoutWalk) / rank({1, 0});
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(slack, InnerWalks::kNoWalk));
  }

  Walk detour(const Node& node, Direction direction) {
    // A trace needs the walk itself to show the candidate and to say why it was rejected.
    const std::uint32_t longest =
        trace_ != nullptr ? InnerWalks::kNoWalk : longestUsefulWalk(node, direction);
    if (longest < walks_.shortestDetour()) return {};
    return walks_.around(node.crate, view_.stanceFor(node.crate, node.direction),
                         view_.stanceFor(node.crate, direction), longest);
  }

  void offer(NodeIndex index, const Node& node, Direction direction, Walk walk) {
    if (!walk.exists()) {
      if (trace_ != nullptr) recordRefusal(node, direction, "the pusher can't get to that side");
      return;
    }
    const Cell to = grid_.next(node.crate, direction);
    Node child{node.cost + Score{walk.length + 1, 1}, walk, index, to, {}, direction};
    std::uint64_t& known = best(to, direction);
    if (rank(child.cost) >= known) {
      if (trace_ != nullptr) trace_->reject(record(child, 0), "a way at least as cheap is known");
      return;
    }
    known = rank(child.cost);
    const std::uint64_t priority = rank(child.cost + estimate(to, direction));
    if (trace_ != nullptr) child.traced = record(child, priority);
    queue_.push({priority, static_cast<NodeIndex>(nodes_.size())});
    nodes_.push_back(child);
  }

  void appendEdge(const Node& node, Moves& moves) const {
    walks_.appendMoves(node.walk, moves);
    moves.push_back(Step(view_.position().crateStepKind(), node.direction).move());
  }

  Moves planTo(NodeIndex last) {
    if (trace_ != nullptr) trace_->win(nodes_[last].traced);
    std::vector<NodeIndex> branch;
    for (NodeIndex at = last; at != kStart; at = nodes_[at].parent) branch.push_back(at);
    std::ranges::reverse(branch);
    Moves moves;
    moves.reserve(nodes_[last].cost.moves);
    for (const NodeIndex at : branch) appendEdge(nodes_[at], moves);
    return moves;
  }

  std::string whyNoFirstPush() const {
    const bool hasRoom = std::ranges::any_of(
        grid_.directions(), [&](Direction way) { return view_.hasRoom(delivery_.crate, way); });
    if (!hasRoom) return "This crate has no room to move";
    return view_.position().level().reversed() ? "The pusher can't get hold of this crate"
                                               : "The pusher can't get behind this crate";
  }

  Answer outOfReach() const {
    return Answer::impossible(view_.position().level().reversed()
                                  ? "The crate can't be pulled there"
                                  : "The crate can't be pushed there");
  }

  std::string_view sideName(Direction direction) const {
    return kSideNames[indexOf(view_.sideFor(direction))];
  }

  Trace::NodeId record(const Node& node, std::uint64_t priority) {
    Moves edge;
    appendEdge(node, edge);
    return trace_->add({nodes_[node.parent].traced, node.crate, "Crate", sideName(node.direction),
                        node.cost, priority},
                       edge);
  }

  void recordRefusal(const Node& node, Direction direction, std::string_view reason) {
    const Cell to = grid_.next(node.crate, direction);
    if (to == Cell::None) return;
    trace_->reject(trace_->add({node.traced, to, "Crate", sideName(direction), node.cost}), reason);
  }

  OneCrateView view_;
  const Grid& grid_;
  InnerWalks walks_;
  Delivery delivery_;
  Point target_;
  Trace* trace_;
  std::vector<std::uint64_t> best_;
  std::vector<Node> nodes_;
  std::priority_queue<Queued> queue_;
};

}  // namespace

Answer planPush(const Position& position, const Delivery& delivery, Budget& budget, Trace* trace) {
  if (!position.hasCrate(delivery.crate)) return Answer::impossible("There is no crate to move");
  if (delivery.target == delivery.crate) return Answer::success({});
  if (const auto objection = objectionToTarget(position, delivery.target)) {
    return Answer::impossible(std::string(*objection));
  }
  if (position.anyPusherOnCrate())
    return Answer::impossible("A pusher has to jump off its crate first");
  return PushSearch(position, delivery, trace).run(budget);
}

}  // namespace nudge::crates
