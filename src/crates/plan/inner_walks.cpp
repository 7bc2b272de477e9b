#include "crates/plan/inner_walks.h"

#include <algorithm>
#include <utility>

namespace nudge::crates {
namespace {

// The two square directions at right angles to `side`.
constexpr Direction sideways(Direction side, std::size_t which) {
  return kDirections[((indexOf(side) & 2) ^ 2) + which];
}

// Three quarters of the way round a crate; after every second step the pusher is beside it.
constexpr std::array<Direction, 6> ringFrom(Direction side, std::size_t which) {
  const Direction turn = sideways(side, which);
  return {turn, opposite(side), opposite(side), opposite(turn), opposite(turn), side};
}

}  // namespace

InnerWalks::InnerWalks(const OneCrateView& view)
    : view_(view),
      hasRings_(view.grid().tiling() == Tiling::Square),
      marks_(view.grid().cellCount()) {
  clearMarks();
  for (const Direction side : directionsOf(Tiling::Square)) {
    for (const std::size_t which : {0, 1}) {
      for (const Direction step : ringFrom(side, which)) steps_.push_back(step);
    }
  }
}

InnerWalks::BySide InnerWalks::approaches() {
  const Cell crate = view_.origin();
  const auto directions = view_.grid().directions();
  const auto unreached = [&](Direction direction) {
    return view_.hasRoom(crate, direction) &&
           marks_[view_.stanceFor(crate, direction)] < firstBase_;
  };
  beginSearch(crate);
  launch(outward_, view_.position().pusher());
  while (outward_.head < outward_.tail && std::ranges::any_of(directions, unreached))
    spread(outward_);
  marks_[crate] = 0;

  BySide walks;
  for (const Direction direction : directions) {
    if (!view_.hasRoom(crate, direction) || unreached(direction)) continue;
    const auto first = static_cast<std::uint32_t>(steps_.size());
    appendWayBack(view_.stanceFor(crate, direction), outward_, opposite(direction));
    reverseStepsFrom(first);
    walks[indexOf(view_.sideFor(direction))] = {static_cast<std::uint32_t>(steps_.size()) - first,
                                                first};
  }
  return walks;
}

// On squares no way to another side is shorter than an open one along the ring of eight cells.
InnerWalks::BySide InnerWalks::nearby(Cell crate, Direction side) const {
  BySide walks;
  walks[indexOf(side)].length = 0;
  if (!hasRings_) return walks;

  const Grid& grid = view_.grid();
  for (const std::size_t which : {0, 1}) {
    const auto ring = ringFrom(side, which);
    const auto first = static_cast<std::uint32_t>((2 * indexOf(side) + which) * kRingLength);
    Cell pusher = grid.next(crate, side);
    for (std::uint32_t length = 2; length <= kRingLength; length += 2) {
      const Cell corner = grid.next(pusher, ring[length - 2]);
      const Direction reached = ring[length - 2];
      pusher = grid.next(crate, reached);
      if (marks_[corner] == kClosed || marks_[pusher] == kClosed) break;
      Walk& walk = walks[indexOf(reached)];
      if (length < walk.length) walk = {length, first};
    }
  }
  return walks;
}

InnerWalks::Walk InnerWalks::around(Cell crate, Cell from, Cell to, std::uint32_t longest) {
  if (from == to) return {0};
  if (cutCells_ && !cutCells_->connected(crate, from, to)) return {};

  beginSearch(crate);
  launch(outward_, from);
  launch(homeward_, to);
  const Walk walk = meetInTheMiddle(longest);
  marks_[crate] = 0;

  // The pass over the whole floor only pays where walks keep running into dead ends.
  if (!walk.exists()) wastedWork_ += outward_.tail + homeward_.tail;
  if (!cutCells_ && wastedWork_ > marks_.size() / 4) cutCells_.emplace(view_);
  return walk;
}

void InnerWalks::appendMoves(Walk walk, Moves& moves) const {
  for (const Direction direction : std::span(steps_).subspan(walk.first, walk.length)) {
    moves.push_back(Step(Step::Kind::Walk, direction).move());
  }
}

std::uint64_t InnerWalks::takeWork() { return std::exchange(work_, 0); }

// Closed cells count as visited for good, which saves the searches a test for each neighbour.
void InnerWalks::clearMarks() {
  for (std::size_t index = 0; index < marks_.size(); ++index) {
    const auto cell = static_cast<Cell>(index);
    marks_[cell] = view_.position().isFree(cell) ? 0 : kClosed;
  }
  marks_[view_.origin()] = 0;
  nextBase_ = 1;
}

void InnerWalks::beginSearch(Cell crate) {
  if (nextBase_ > kClosed - 3 * marks_.size()) clearMarks();
  firstBase_ = nextBase_;
  marks_[crate] = kClosed;
}

void InnerWalks::launch(Wave& wave, Cell source) {
  if (wave.cells.empty()) wave.cells.resize(marks_.size());
  wave.cells[0] = source;
  wave.head = 0;
  wave.tail = 1;
  wave.depth = 0;
  marks_[source] = wave.base = nextBase_;
  nextBase_ += static_cast<Mark>(marks_.size());
}

// Takes the wave one step further, unless it runs into the other one.
std::optional<InnerWalks::Meeting> InnerWalks::spread(Wave& wave) {
  const Grid& grid = view_.grid();
  const auto span = static_cast<Mark>(marks_.size());
  const Mark firstBase = firstBase_;
  const Mark otherBase = wave.base == firstBase ? firstBase + span : firstBase;
  const Mark mark = wave.base + ++wave.depth;
  const std::size_t edgeEnd = wave.tail;
  work_ += edgeEnd - wave.head;
  for (; wave.head < edgeEnd; ++wave.head) {
    const Cell cell = wave.cells[wave.head];
    for (const Direction direction : grid.directions()) {
      const Cell next = grid.next(cell, direction);
      const Mark found = marks_[next];
      if (found < firstBase) {
        marks_[next] = mark;
        wave.cells[wave.tail++] = next;
      } else if (found - otherBase < span) {
        return Meeting{cell, direction};
      }
    }
  }
  return std::nullopt;
}

// Always growing the thinner wave also ends the search early when one end is shut in.
InnerWalks::Walk InnerWalks::meetInTheMiddle(std::uint32_t longest) {
  while (outward_.depth + homeward_.depth < longest) {
    const std::size_t outwardEdge = outward_.tail - outward_.head;
    const std::size_t homewardEdge = homeward_.tail - homeward_.head;
    if (outwardEdge == 0 || homewardEdge == 0) break;
    const bool outward =
        std::pair(outwardEdge, outward_.tail) <= std::pair(homewardEdge, homeward_.tail);
    const auto meeting = spread(outward ? outward_ : homeward_);
    if (!meeting) continue;

    const Direction across = outward ? meeting->onward : opposite(meeting->onward);
    const Cell before =
        outward ? meeting->reached : view_.grid().next(meeting->reached, meeting->onward);
    const auto first = static_cast<std::uint32_t>(steps_.size());
    appendWayBack(before, outward_, opposite(across));
    reverseStepsFrom(first);
    steps_.push_back(across);
    appendWayBack(view_.grid().next(before, across), homeward_, across);
    return {static_cast<std::uint32_t>(steps_.size()) - first, first};
  }
  return {};
}

// Keeps its heading where it can, so that the walk looks deliberate.
void InnerWalks::appendWayBack(Cell cell, const Wave& wave, Direction heading) {
  const Grid& grid = view_.grid();
  for (Mark mark = marks_[cell]; mark > wave.base; --mark) {
    const auto leadsBack = [&](Direction way) { return marks_[grid.next(cell, way)] == mark - 1; };
    for (std::size_t tried = 0; !leadsBack(heading); ++tried) heading = kDirections.at(tried);
    steps_.push_back(heading);
    cell = grid.next(cell, heading);
  }
}

void InnerWalks::reverseStepsFrom(std::size_t first) {
  const auto steps = std::span(steps_).subspan(first);
  std::ranges::reverse(steps);
  std::ranges::transform(steps, steps.begin(), opposite);
}

}  // namespace nudge::crates
