#include "crates/plan/long_walks.h"

#include <algorithm>

namespace nudge::crates {

LongWalks::LongWalks(const Grid& grid, const CutCells& cutCells, WorkMeter& meter)
    : grid_(grid),
      meter_(meter),
      corridors_(grid, cutCells),
      bypasses_(corridors_.count()),
      arrivals_(grid.cellCount()) {}

bool LongWalks::liesOnward(Cell doorway, Cell neighbour) const {
  for (const Direction way : corridors_[doorway].onward) {
    if (grid_.next(doorway, way) == neighbour) return true;
  }
  return false;
}

bool LongWalks::leavesCorridor(const WalkRound& walk) const {
  const Corridors::Place& place = corridors_[walk.crate];
  return place.isDoorway() && place.fromEnd[0] > 0 && place.fromEnd[1] > 0 &&
         liesOnward(walk.crate, walk.from) != liesOnward(walk.crate, walk.to);
}

std::optional<std::uint32_t> LongWalks::lengthOf(const WalkRound& walk, std::uint32_t longest) {
  if (!leavesCorridor(walk)) return search(walk, longest);
  const std::size_t exit = liesOnward(walk.crate, walk.from) ? 1 : 0;
  const std::uint32_t inside =
      corridors_[walk.from].fromEnd[exit] + corridors_[walk.to].fromEnd[1 - exit];
  if (inside > longest) return std::nullopt;

  const Corridors::Id corridor = corridors_[walk.crate].corridor;
  Bypass& bypass = bypasses_[corridor];
  if (!bypass.isExact && bypass.atLeast <= longest - inside) {
    // Twice as far as the last time, so that the next cell's question is likely answered too.
    const std::uint32_t limit = std::max(longest - inside, 2 * bypass.atLeast);
    const auto& [first, second] = corridors_.endsOf(corridor);
    const std::optional<std::uint32_t> length = search({Cell::None, first, second}, limit);
    bypass = {length.value_or(limit + 1), length.has_value()};
  }
  if (bypass.atLeast > longest - inside) return std::nullopt;
  return inside + bypass.atLeast;
}

// A corridor that holds the crate or an end of the walk has to be followed cell by cell.
bool LongWalks::crossesAtOnce(Cell cell, const WalkRound& walk) const {
  const Corridors::Id corridor = corridors_[cell].corridor;
  return corridor != Corridors::Id::None && corridor != corridors_[walk.crate].corridor &&
         corridor != corridors_[walk.from].corridor && corridor != corridors_[walk.to].corridor;
}

// Breadth first, a distance at a time.
std::optional<std::uint32_t> LongWalks::search(const WalkRound& walk, std::uint32_t longest) {
  for (const Cell cell : reached_) arrivals_[cell] = {};
  reached_.clear();
  crossings_ = {};
  reach({0, walk.from});
  std::size_t head = 0;
  for (std::uint32_t distance = 0; head < reached_.size() || !crossings_.empty(); ++distance) {
    if (head == reached_.size()) distance = crossings_.top().distance;
    if (distance > longest) break;
    for (; !crossings_.empty() && crossings_.top().distance == distance; crossings_.pop())
      reach(crossings_.top());
    if (arrivals_[walk.to].distance == distance) return distance;
    for (const std::size_t end = reached_.size(); head < end; ++head) expand(reached_[head], walk);
  }
  return std::nullopt;
}

void LongWalks::reach(const Arrival& arrival) {
  if (arrivals_[arrival.cell].distance != kUnreached) return;
  arrivals_[arrival.cell] = arrival;
  reached_.push_back(arrival.cell);
}

void LongWalks::expand(Cell cell, const WalkRound& walk) {
  meter_.charge(1);
  const Corridors::Place& place = corridors_[cell];
  const std::uint32_t distance = arrivals_[cell].distance;
  Ways ways = place.ways;
  if (walk.crate == Cell::None && cell == walk.from) {
    ways = place.backward();
  } else if (place.fromEnd[0] + place.fromEnd[1] > 0 && crossesAtOnce(cell, walk)) {
    const std::size_t far = place.fromEnd[0] == 0 ? 1 : 0;
    const Cell end = corridors_.endsOf(place.corridor)[far];
    if (arrivals_[end].distance == kUnreached)
      crossings_.push({distance + place.fromEnd[far], end, cell});
    ways = far == 1 ? place.backward() : place.onward;
  }
  for (const Direction way : ways) {
    const Cell next = grid_.next(cell, way);
    if (next != walk.crate) reach({distance + 1, next, cell});
  }
}

void LongWalks::write(const WalkRound& walk, std::span<Move> moves) {
  std::uint32_t distance = search(walk, kUnreached).value();
  for (Cell cell = walk.to; distance > 0;) {
    const Arrival& arrival = arrivals_[cell];
    const Corridors::Place& start = corridors_[arrival.from];
    const bool crossed = arrival.distance - arrivals_[arrival.from].distance > 1;
    const std::size_t end = start.fromEnd[0] == 0 ? 0 : 1;
    const auto leadsBack = [&](Cell next) {
      if (!crossed) return next == arrival.from;
      return corridors_[next].corridor == start.corridor &&
             corridors_[next].fromEnd[end] + 1 == corridors_[cell].fromEnd[end];
    };
    while (cell != arrival.from) {
      Ways::Iterator way = corridors_[cell].ways.begin();
      while (!leadsBack(grid_.next(cell, *way))) ++way;
      moves[--distance] = Step(Step::Kind::Walk, opposite(*way)).move();
      cell = grid_.next(cell, *way);
    }
  }
}

}  // namespace nudge::crates
