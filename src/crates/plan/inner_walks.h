#pragma once

#include <array>
#include <limits>
#include <optional>
#include <vector>

#include "crates/plan/cut_cells.h"

namespace nudge::crates {

// The inner search of the push planner: the pusher's shortest walks to the sides of a crate that
// stands somewhere along its way. The position is only ever read.
class InnerWalks {
 public:
  static constexpr std::uint32_t kNoWalk = std::numeric_limits<std::uint32_t>::max();

  // A walk of length 0 exists: the pusher is there already.
  struct Walk {
    std::uint32_t length = kNoWalk;
    std::uint32_t first = 0;

    bool exists() const { return length != kNoWalk; }
  };
  using BySide = std::array<Walk, kDirections.size()>;

  explicit InnerWalks(const OneCrateView& view);

  // From the pusher's own cell to each side from which the crate could leave its original cell.
  BySide approaches();

  // The walks from one side of the crate that can be read from the cells around it. The rest are
  // left missing, and are at least shortestDetour() long.
  BySide nearby(Cell crate, Direction side) const;
  std::uint32_t shortestDetour() const { return hasRings_ ? kRingLength : 0; }

  // Between two open neighbours of the crate; missing if there is none within `longest` steps.
  Walk around(Cell crate, Cell from, Cell to, std::uint32_t longest);

  void appendMoves(Walk walk, Moves& moves) const;

  // Cells visited since the last call.
  std::uint64_t takeWork();

 private:
  // A mark holds a cell's distance from one end of the present search, counted from that end's
  // base. Each search takes new, higher bases, so the marks of earlier ones read as unvisited.
  using Mark = std::uint32_t;
  static constexpr Mark kClosed = std::numeric_limits<Mark>::max();
  static constexpr std::uint32_t kRingLength = 6;

  // The cells that one end of a search has reached, of which those from `head` on are its edge.
  struct Wave {
    std::vector<Cell> cells;
    std::size_t head = 0;
    std::size_t tail = 0;
    Mark base = 0;
    std::uint32_t depth = 0;
  };
  struct Meeting {
    Cell reached;
    Direction onward;
  };

  void clearMarks();
  void beginSearch(Cell crate);
  void launch(Wave& wave, Cell source);
  std::optional<Meeting> spread(Wave& wave);
  Walk meetInTheMiddle(std::uint32_t longest);
  void appendWayBack(Cell cell, const Wave& wave, Direction heading);
  void reverseStepsFrom(std::size_t first);

  const OneCrateView& view_;
  bool hasRings_;
  CellMap<Mark> marks_;
  Mark firstBase_ = 0;
  Mark nextBase_ = 0;
  Wave outward_;
  Wave homeward_;
  std::vector<Direction> steps_;  // Every walk found, end to end.
  std::optional<CutCells> cutCells_;
  std::uint64_t work_ = 0;
  std::uint64_t wastedWork_ = 0;
};

}  // namespace nudge::crates
