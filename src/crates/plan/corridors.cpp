#include "crates/plan/corridors.h"

namespace nudge::crates {
namespace {

// These limits only decide how many corridors are found, and never what a walk measures.
constexpr std::size_t kCellsNearby = 32;
constexpr std::size_t kLargestRoom = 128;

}  // namespace

Corridors::Corridors(const Grid& grid, const CutCells& cutCells)
    : grid_(grid), places_(grid.cellCount()), flood_(grid.cellCount()), steps_(grid.cellCount()) {
  std::vector<Cell> onLoops;
  for (const Point p : pointsOf(grid.size())) {
    const Cell cell = grid.cellAt(p);
    places_[cell].ways = cutCells.waysAlongLoops(grid, cell);
    if (!places_[cell].ways.empty()) onLoops.push_back(cell);
  }
  for (const Cell cell : onLoops) {
    const Ways side = sideOf(cell, places_[cell].ways.first());
    const Ways rest = places_[cell].ways - side;
    if (rest.isSingle() || (!rest.empty() && sideOf(cell, rest.first()) == rest))
      places_[cell].onward = side;
  }
  for (const Cell cell : onLoops) {
    if (places_[cell].isDoorway() && places_[cell].corridor == Id::None) addCorridor(cell);
  }
}

Ways Corridors::waysToFlood(Cell cell) const {
  Ways found;
  for (const Direction way : places_[cell].ways) {
    if (flood_.has(grid_.next(cell, way))) found |= Ways(way);
  }
  return found;
}

// The ways to the neighbours that are a short walk, round the cell, from the one toward `way`.
Ways Corridors::sideOf(Cell cell, Direction way) {
  flood_.clear();
  flood_.add(cell);
  flood_.add(grid_.next(cell, way));
  for (std::size_t head = 1; head < flood_.places().size() && head < kCellsNearby; ++head) {
    const Cell at = flood_.places()[head];
    for (const Direction onward : places_[at].ways) flood_.add(grid_.next(at, onward));
    if (head % 4 == 0 && waysToFlood(cell) == places_[cell].ways) break;
  }
  return waysToFlood(cell);
}

// Floods what lies beyond a doorway. If that leads to just one other, gives the way on from there.
std::optional<Corridors::Exit> Corridors::crossRoom(Exit from) {
  flood_.clear();
  flood_.add(from.doorway);
  steps_[from.doorway] = 0;
  Cell far = Cell::None;
  for (std::size_t head = 0; head < flood_.places().size(); ++head) {
    if (head > kLargestRoom) return std::nullopt;
    const Cell at = flood_.places()[head];
    if (head > 0 && places_[at].isDoorway()) {
      if (far != Cell::None) return std::nullopt;
      far = at;
      continue;
    }
    for (const Direction way : head == 0 ? from.ways : places_[at].ways) {
      if (const Cell next = grid_.next(at, way); flood_.add(next)) steps_[next] = steps_[at] + 1;
    }
  }
  if (far == Cell::None || waysToFlood(from.doorway) != from.ways) return std::nullopt;
  const Ways inward = waysToFlood(far);
  if (inward != places_[far].onward && inward != places_[far].backward()) return std::nullopt;
  return Exit{far, places_[far].ways - inward};
}

// Goes from one end of a corridor to the other, which is `last` if that is known. Returns the way
// back into the corridor from there.
Corridors::Exit Corridors::measure(Id corridor, std::size_t end, Exit from, Cell last) {
  places_[from.doorway].corridor = corridor;
  while (true) {
    Place& doorway = places_[from.doorway];
    if (end == 0) doorway.onward = from.ways;
    const std::optional<Exit> next = from.doorway == last ? std::nullopt : crossRoom(from);
    // A corridor that runs in a ring is left open just before its first doorway.
    if (!next || (end == 0 && places_[next->doorway].corridor != Id::None))
      return {from.doorway, doorway.ways - from.ways};
    for (const Cell cell : flood_.places()) {
      places_[cell].corridor = corridor;
      places_[cell].fromEnd[end] = doorway.fromEnd[end] + steps_[cell];
    }
    from = *next;
  }
}

void Corridors::addCorridor(Cell doorway) {
  Exit outward{doorway, places_[doorway].onward};
  for (auto next = crossRoom(outward); next && next->doorway != doorway; next = crossRoom(outward))
    outward = *next;
  const Exit first{outward.doorway, places_[outward.doorway].ways - outward.ways};
  const auto corridor = static_cast<Id>(ends_.size());
  const Exit second = measure(corridor, 0, first, Cell::None);
  measure(corridor, 1, second, first.doorway);
  ends_.push_back({first.doorway, second.doorway});
}

}  // namespace nudge::crates
