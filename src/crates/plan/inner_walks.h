#pragma once

#include <array>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "crates/plan/long_walks.h"
#include "crates/plan/ring_walks.h"
#include "grid/square_steps.h"

namespace nudge::crates {

// The inner search of the push planner: the pusher's shortest walks to the sides of a crate that
// stands somewhere along its way. The position is only ever read.
class InnerWalks {
 public:
  static constexpr std::uint32_t kNoWalk = std::numeric_limits<std::uint32_t>::max();
  // Walks up to this long are cheap to find on any board.
  static constexpr std::uint32_t kShortWalk = 16;

  // A walk of length 0 exists: the pusher is there already.
  struct Walk {
    std::uint32_t length = kNoWalk;
    std::uint32_t first = 0;  // Where its steps are kept, or one of the constants below.

    static constexpr std::uint32_t kOnlyMeasured = kNoWalk - 1;
    static constexpr std::uint32_t kTooLong = kNoWalk;

    bool exists() const { return length != kNoWalk; }
    // Whether it is only missing because the search was not to look any further.
    bool mayBeLonger() const { return first == kTooLong; }
  };

  InnerWalks(const OneCrateView& view, WorkMeter& meter);

  // Bit d is set if the crate's neighbour in Direction d is open.
  template <class Steps>
  std::uint8_t openSides(const Steps& steps, Cell crate) const {
    std::uint8_t open = 0;
    for (const Direction direction : steps.directions())
      open |= bitIfOpen(steps.next(crate, direction), direction);
    return open;
  }

  // Squares only: the cells at the crate's corners, which complete the ring.
  ring::OpenCells openCorners(SquareSteps steps, Cell crate) const {
    const Cell up = steps.next(crate, Direction::Up);
    const Cell down = steps.next(crate, Direction::Down);
    return bitIfOpen(steps.next(up, Direction::Left), Direction::UpLeft) |
           bitIfOpen(steps.next(up, Direction::Right), Direction::UpRight) |
           bitIfOpen(steps.next(down, Direction::Left), Direction::DownLeft) |
           bitIfOpen(steps.next(down, Direction::Right), Direction::DownRight);
  }

  // Squares only, between two different sides. If it is missing, any walk is at least as long as
  // the ring's longest.
  static Walk alongRing(ring::OpenCells open, Direction from, Direction to) {
    const ring::Walk walk = ring::kWalks[open][indexOf(from)][indexOf(to)];
    const auto first =
        static_cast<std::uint32_t>((2 * indexOf(from) + walk.sense) * ring::kLongestWalk);
    return {walk.length > 0 ? walk.length : kNoWalk, first};
  }

  // Puts the crate and the pusher somewhere. The calls to walkTo() that follow share one
  // breadth-first search, which goes no further than they need.
  void place(Cell crate, Cell pusher) {
    crate_ = crate;
    pusher_ = pusher;
    searching_ = false;
  }

  // To an open neighbour of the crate. A walk of more than `longest` steps may be left missing.
  Walk walkTo(Cell target, std::uint32_t longest = kNoWalk);

  // `ends` gives the WalkRound that was asked for, which is rarely needed.
  template <class Ends>
  void writeMoves(Walk walk, Ends ends, std::span<Move> moves) {
    if (walk.first == Walk::kOnlyMeasured) return longWalks_->write(ends(), moves);
    for (std::uint32_t i = 0; i < walk.length; ++i)
      moves[i] = Step(Step::Kind::Walk, steps_[walk.first + i]).move();
  }

  // Whether long walks have cost so much on this board that they are worth putting off.
  bool areCostly() const { return areCostly_; }

 private:
  // A cell's distance from the pusher, counted from `base_`. Each search takes a base above all
  // earlier marks, which then read as unvisited.
  using Mark = std::uint32_t;
  static constexpr Mark kClosed = std::numeric_limits<Mark>::max();

  std::uint8_t bitIfOpen(Cell cell, Direction direction) const {
    return static_cast<std::uint8_t>((marks_[cell] != kClosed ? 1U : 0U) << indexOf(direction));
  }

  void clearMarks();
  void beginSearch();
  Walk measure(Cell target, std::uint32_t longest);
  void noteWork(Walk walk, std::size_t cells);
  template <class Steps>
  void spreadTo(Steps steps, Cell target, std::uint32_t longest);
  template <class Steps>
  Walk traceBack(Steps steps, Cell target);

  const OneCrateView& view_;
  WorkMeter& meter_;
  CellMap<Mark> marks_;
  Mark base_ = 0;
  Mark nextBase_ = 0;
  Cell crate_ = Cell::None;
  Cell pusher_ = Cell::None;
  bool searching_ = false;
  std::vector<Cell> queue_;
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
  std::vector<Direction> steps_;  // Every walk found, end to end, after the ring's routes.

  std::optional<CutCells> cutCells_;
  std::optional<LongWalks> longWalks_;
  std::size_t wastedWork_ = 0;
  std::size_t workOnLongWalks_ = 0;
  std::size_t longWalkCount_ = 0;
  bool areCostly_ = false;
};

}  // namespace nudge::crates
