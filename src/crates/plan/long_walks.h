#pragma once

#include <optional>
#include <queue>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "crates/plan/corridors.h"
#include "search/work_meter.h"

namespace nudge::crates {

// A walk from one side of a crate to another.
struct WalkRound {
  Cell crate = Cell::None;
  Cell from = Cell::None;
  Cell to = Cell::None;
};

// Measures walks that go a long way round a crate, without visiting every cell on the way. The
// search crosses a corridor in one step, and the way round from one end of a corridor to the other
// is only looked for once, wherever in it the crate stands.
class LongWalks {
 public:
  LongWalks(const Grid& grid, const CutCells& cutCells, WorkMeter& meter);

  // Whether the crate blocks a corridor, so that the walk has to leave by one end and come back by
  // the other.
  bool leavesCorridor(const WalkRound& walk) const;

  // The walk has to exist. Gives nothing if it is longer than `longest`.
  std::optional<std::uint32_t> lengthOf(const WalkRound& walk, std::uint32_t longest);
  // `moves` begins with room for the walk.
  void write(const WalkRound& walk, std::span<Move> moves);

 private:
  static constexpr std::uint32_t kUnreached = UINT32_MAX;

  struct Arrival {
    std::uint32_t distance = kUnreached;
    Cell cell = Cell::None;
    Cell from = Cell::None;  // A neighbour, or the other end of a corridor.

    friend bool operator>(const Arrival& a, const Arrival& b) {
      return std::tie(a.distance, a.cell, a.from) > std::tie(b.distance, b.cell, b.from);
    }
  };

  // From one end of a corridor to the other, on the outside.
  struct Bypass {
    std::uint32_t atLeast = 0;
    bool isExact = false;
  };

  bool liesOnward(Cell doorway, Cell neighbour) const;
  bool crossesAtOnce(Cell cell, const WalkRound& walk) const;
  // Without a crate, it keeps out of the corridor whose ends it joins.
  std::optional<std::uint32_t> search(const WalkRound& walk, std::uint32_t longest);
  void reach(const Arrival& arrival);
  void expand(Cell cell, const WalkRound& walk);

  const Grid& grid_;
  WorkMeter& meter_;
  Corridors corridors_;
  PlaceMap<Corridors::Id, Bypass> bypasses_;
  CellMap<Arrival> arrivals_;
  std::vector<Cell> reached_;  // Nearest first.
  // At the far ends of the corridors that the search has entered.
  std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> crossings_;
};

}  // namespace nudge::crates
