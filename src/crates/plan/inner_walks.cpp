#include "crates/plan/inner_walks.h"

#include <algorithm>

namespace nudge::crates {
namespace {

// In cells visited: a millisecond, and about as much as it takes to find the corridors.
constexpr std::size_t kWorkBeforeLongWalks = 200'000;
constexpr std::size_t kWorkOfCorridorsForEachCell = 24;
// A walk that is put off may be looked for several times, which only pays if each costs this much.
constexpr std::size_t kWorkOfCostlyWalk = 2000;

}  // namespace

InnerWalks::InnerWalks(const OneCrateView& view, WorkMeter& meter)
    : view_(view), meter_(meter), marks_(view.grid().cellCount()), queue_(view.grid().cellCount()) {
  clearMarks();
  for (const Direction side : SquareSteps::directions()) {
    for (const std::size_t sense : {0, 1}) {
      const auto route = ring::route(side, sense);
      steps_.insert(steps_.end(), route.begin(), route.end());
    }
  }
}

// Closed cells count as visited for good, which saves the searches a test for each neighbour.
void InnerWalks::clearMarks() {
  const Position& position = view_.position();
  for (std::size_t index = 0, count = marks_.size(); index < count; ++index) {
    marks_[static_cast<Cell>(index)] = position.isFree(static_cast<Cell>(index)) ? 0 : kClosed;
  }
  marks_[view_.origin()] = 0;
  nextBase_ = 1;
}

void InnerWalks::beginSearch() {
  if (nextBase_ > kClosed - 2 * marks_.size()) clearMarks();
  base_ = nextBase_;
  marks_[pusher_] = base_;
  queue_[0] = pusher_;
  head_ = 0;
  tail_ = 1;
  searching_ = true;
}

InnerWalks::Walk InnerWalks::walkTo(Cell target, std::uint32_t longest) {
  if (target == pusher_) return {0};
  if (cutCells_ && !cutCells_->connected(crate_, pusher_, target)) return {};
  if (longWalks_ && (longest > kShortWalk || longWalks_->leavesCorridor({crate_, pusher_, target})))
    return measure(target, longest);
  if (!searching_) beginSearch();

  const std::size_t visitedBefore = head_;
  marks_[crate_] = kClosed;
  const Walk walk = withFastestSteps(view_.grid(), [&](auto steps) {
    spreadTo(steps, target, longest);
    if (marks_[target] >= base_) return traceBack(steps, target);
    return head_ < tail_ ? Walk{.first = Walk::kTooLong} : Walk{};
  });
  marks_[crate_] = 0;
  nextBase_ = marks_[queue_[tail_ - 1]] + 1;
  noteWork(walk, head_ - visitedBefore);
  return walk;
}

InnerWalks::Walk InnerWalks::measure(Cell target, std::uint32_t longest) {
  const auto length = longWalks_->lengthOf({crate_, pusher_, target}, longest);
  return length ? Walk{*length, Walk::kOnlyMeasured} : Walk{.first = Walk::kTooLong};
}

// The two passes over the whole floor only pay where walks run into dead ends, or go a long way
// round. They know nothing of the first walks, which may start anywhere and have the first base.
void InnerWalks::noteWork(Walk walk, std::size_t cells) {
  meter_.charge(cells);
  if (base_ == 1) return;
  if (!walk.exists() && !walk.mayBeLonger()) wastedWork_ += cells;
  if (walk.length >= kShortWalk && cells > 0) {
    workOnLongWalks_ += cells;
    ++longWalkCount_;
  }
  if (workOnLongWalks_ > std::max(kWorkBeforeLongWalks, kWorkOfCostlyWalk * longWalkCount_))
    areCostly_ = true;
  if (!cutCells_ && wastedWork_ > marks_.size() / 8) cutCells_.emplace(view_);
  if (longWalks_ ||
      workOnLongWalks_ < kWorkBeforeLongWalks + kWorkOfCorridorsForEachCell * marks_.size())
    return;
  if (!cutCells_) cutCells_.emplace(view_);
  areCostly_ = true;
  longWalks_.emplace(view_.grid(), *cutCells_, meter_);
}

template <class Steps>
void InnerWalks::spreadTo(Steps steps, Cell target, std::uint32_t longest) {
  const Mark base = base_;
  std::size_t head = head_;
  std::size_t tail = tail_;
  for (bool arrived = marks_[target] >= base; !arrived && head < tail; ++head) {
    const Cell cell = queue_[head];
    const Mark mark = marks_[cell];
    if (mark - base >= longest) break;
    for (const Direction direction : steps.directions()) {
      const Cell next = steps.next(cell, direction);
      if (marks_[next] >= base) continue;
      marks_[next] = mark + 1;
      queue_[tail++] = next;
      arrived |= next == target;
    }
  }
  head_ = head;
  tail_ = tail;
}

// Keeps its heading where it can, so that the walk looks deliberate.
template <class Steps>
InnerWalks::Walk InnerWalks::traceBack(Steps steps, Cell target) {
  const Mark base = base_;
  const Walk walk{marks_[target] - base, static_cast<std::uint32_t>(steps_.size())};
  steps_.resize(walk.first + walk.length);
  const std::span<Direction> route = std::span(steps_).subspan(walk.first);
  Direction back{};
  Cell cell = target;
  for (std::uint32_t distance = walk.length; distance-- > 0;) {
    const auto leadsBack = [&](Direction way) {
      return marks_[steps.next(cell, way)] == base + distance;
    };
    for (std::size_t tried = 0; !leadsBack(back); ++tried) back = static_cast<Direction>(tried);
    route[distance] = opposite(back);
    cell = steps.next(cell, back);
  }
  return walk;
}

}  // namespace nudge::crates
