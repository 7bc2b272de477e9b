#include "crates/plan/walk_planner.h"

#include <algorithm>
#include <bit>
#include <limits>

#include "search/budget.h"
#include "search/trace.h"

namespace nudge::crates {
namespace {

// Breadth-first search. A cell keeps only the headings that reach it with the fewest turns: any
// other arrival is at least one turn worse, and so no better than turning on the spot.
class WalkSearch {
 public:
  WalkSearch(const Position& position, Trace* trace)
      : position_(position),
        grid_(position.grid()),
        trace_(trace),
        arrivals_(grid_.cellCount()),
        nodes_(trace != nullptr ? grid_.cellCount() : 0) {}

  Answer run(Cell target, Budget& budget) {
    const Cell start = position_.pusher();
    arrivals_[start] = {0, 0, kAnyHeading};
    queue_.push_back(start);
    if (trace_ != nullptr) {
      trace_->setMethod({Trace::Method::Order::ByCost});
      nodes_[start].fill(trace_->add({.cell = start, .subject = "Pusher"}));
    }

    for (std::size_t head = 0; head < queue_.size();) {
      if (!budget.spend()) return Answer::gaveUp();
      const Cell cell = queue_[head++];
      if (trace_ != nullptr) recordExpansion(cell);
      if (cell == target) return Answer::success(walkTo(target));
      for (const Direction direction : grid_.directions()) offer(cell, direction);
    }
    return Answer::impossible(
        {position_.level().isInside(target) ? Why::WalkBlocked : Why::WalkOutside});
  }

 private:
  using Headings = std::uint8_t;
  static constexpr Headings kAnyHeading = 0xFF;

  struct Arrival {
    std::uint32_t steps = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t turns = 0;
    Headings headings = 0;
  };

  static Headings bitOf(Direction direction) { return 1U << indexOf(direction); }

  // The best way to have arrived at `cell` for leaving it toward `next`.
  Direction headingInto(Cell cell, Direction next) const {
    const Headings headings = arrivals_[cell].headings;
    return (headings & bitOf(next)) != 0 ? next : kDirections[std::countr_zero(headings)];
  }

  void offer(Cell from, Direction direction) {
    const Cell to = grid_.next(from, direction);
    const Arrival& here = arrivals_[from];
    Arrival& best = arrivals_[to];
    if (!position_.isFree(to) || best.steps <= here.steps) return;

    const std::uint32_t turns = here.turns + ((here.headings & bitOf(direction)) == 0);
    if (trace_ != nullptr) recordOffer(from, direction, turns);
    if (best.headings == 0) queue_.push_back(to);
    if (best.headings == 0 || turns < best.turns) best = {here.steps + 1, turns};
    if (turns == best.turns) best.headings |= bitOf(direction);
  }

  Moves walkTo(Cell cell) {
    Direction heading = headingInto(cell, Direction::Left);
    if (trace_ != nullptr) trace_->win(nodes_[cell][indexOf(heading)]);
    Moves moves;
    while (cell != position_.pusher()) {
      moves.push_back(Step(Step::Kind::Walk, heading).move());
      cell = grid_.next(cell, opposite(heading));
      heading = headingInto(cell, heading);
    }
    std::ranges::reverse(moves);
    return moves;
  }

  void recordOffer(Cell from, Direction direction, std::uint32_t turns) {
    const Cell to = grid_.next(from, direction);
    const std::uint32_t steps = arrivals_[from].steps + 1;
    const Move move = Step(Step::Kind::Walk, direction).move();
    const Trace::NodeId parent = nodes_[from][indexOf(headingInto(from, direction))];
    const Trace::NodeId node = trace_->add(
        {parent, to, "Pusher", nameOf(grid_.tiling(), direction), {steps, 0}, steps}, {&move, 1});
    nodes_[to][indexOf(direction)] = node;

    constexpr std::string_view kReason = "a walk as short has fewer turns";
    const Arrival& best = arrivals_[to];
    if (best.headings != 0 && turns > best.turns) trace_->reject(node, kReason);
    for (const Direction earlier : grid_.directions()) {
      if (turns < best.turns && (best.headings & bitOf(earlier)) != 0) {
        trace_->reject(nodes_[to][indexOf(earlier)], kReason);
      }
    }
  }

  void recordExpansion(Cell cell) {
    for (const Direction heading : grid_.directions()) {
      if ((arrivals_[cell].headings & bitOf(heading)) == 0) continue;
      trace_->expand(nodes_[cell][indexOf(heading)]);
      if (cell == position_.pusher()) return;
    }
  }

  const Position& position_;
  const Grid& grid_;
  Trace* trace_;
  CellMap<Arrival> arrivals_;
  CellMap<std::array<Trace::NodeId, kDirections.size()>> nodes_;
  std::vector<Cell> queue_;
};

}  // namespace

Answer planWalk(const Position& position, Cell target, Budget& budget, Trace* trace) {
  if (const auto objection = objectionToTarget(position, target)) {
    return Answer::impossible({*objection});
  }
  if (position.hasCrate(position.pusher())) return Answer::impossible({Why::HasToJump});
  return WalkSearch(position, trace).run(target, budget);
}

std::optional<Why> objectionToTarget(const Position& position, Cell target) {
  if (position.isLockedDoor(target)) return Why::DoorLocked;
  if (position.isWall(target)) return Why::TargetIsWall;
  if (position.hasCrate(target)) return Why::TargetHasCrate;
  if (position.hasIdlePusher(target)) return Why::TargetHasPusher;
  return std::nullopt;
}

}  // namespace nudge::crates
