#pragma once

#include "rails/rules/level.h"

namespace nudge::rails {

struct CarState {
  enum class Status : std::uint8_t { Gone, Running, Wrecked };
  // What a car did in the latest tick.
  enum class Motion : std::uint8_t { Stood, Held, Moved };

  bool isRunning() const { return status == Status::Running; }
  bool isFresh() const { return motion == Motion::Moved && isRunning(); }
  friend bool operator==(const CarState&, const CarState&) = default;

  Cell at = Cell::None;
  Direction heading{};  // With which it will leave.
  Status status = Status::Gone;
  Motion motion = Motion::Stood;
  std::uint8_t dwell = 0;
};

// All that changes while the cars run: a plain value, so that a tick allocates nothing.
struct Run {
  static constexpr std::uint8_t kDwell = 2;
  // A run that is neither over nor back in an earlier state by then counts as endless.
  static constexpr std::uint32_t kMostTicks = 100'000;

  explicit Run(const Level& level);

  Piece pieceAt(const Level& level, const Layout& layout, Cell cell) const {
    const bool isFlipped = isFlippable(level[cell].device) && (flags & level[cell].flag) != 0;
    return isFlipped ? flipped(layout.pieces[cell]) : layout.pieces[cell];
  }
  // A gate only comes down once its cell is clear.
  bool isShut(const Level& level, Cell cell) const;
  bool isRed(const Layout& layout, Cell cell) const {
    for (std::size_t index = 0; index < layout.semaphores.size(); ++index) {
      if (layout.semaphores[index] == cell) return (opened >> index & 1) == 0;
    }
    return false;
  }
  friend bool operator==(const Run&, const Run&) = default;

  Flags flags = 0;
  std::uint32_t opened = 0;                       // A bit for each of the layout's semaphores.
  std::array<std::uint8_t, 2> delivered{};        // By kind.
  std::uint8_t ticksSinceLast = 0;                // Since the last delivery of all.
  std::array<CarState, Board::kMostCars> cars{};  // In the level's order.
};

enum class Fate : std::uint8_t {
  Open,
  Won,
  Derailed,
  WrongEngine,
  OutOfOrder,
  MissedStop,
  Collided,
  Endless,
  LooseSemaphore,
};

struct Ending {
  Fate fate = Fate::Open;
  std::uint8_t car = 0;
  std::uint8_t other = 0;  // In a collision.
  Cell at = Cell::None;
};

// The first half of a tick: buttons, junctions and semaphores react to the cars that have arrived.
void react(const Level& level, const Layout& layout, Run& run);
// The second half of a tick: all the cars move at once. If that fails, the run is left as it was.
Ending advance(const Level& level, const Layout& layout, Run& run);

// Notices a run that is going round in circles, by Brent's method.
class CycleDetector {
 public:
  explicit CycleDetector(const Run& start) : remembered_(start) {}

  bool repeats(const Run& run, std::uint32_t tick) {
    if (run == remembered_) return true;
    if (std::has_single_bit(tick)) remembered_ = run;
    return false;
  }

 private:
  Run remembered_;
};

}  // namespace nudge::rails
