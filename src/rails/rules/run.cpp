#include "rails/rules/run.h"

#include <algorithm>

namespace nudge::rails {
namespace {

using Motion = CarState::Motion;
using Status = CarState::Status;

constexpr std::uint8_t kClosingTicks = 2;

void openSemaphores(const Level& level, const Layout& layout, const CarState& car, Run& run) {
  for (std::size_t index = 0; index < layout.semaphores.size(); ++index) {
    const Cell semaphore = layout.semaphores[index];
    for (const Direction way : kWays) {
      if (way != car.heading && level.next(car.at, way) == semaphore &&
          level.isJoined(layout, semaphore, opposite(way)))
        run.opened |= 1U << index;
    }
  }
}

// The moves of one tick. Each phase is done for all the cars before the next begins.
class Tick {
 public:
  Tick(const Level& level, const Layout& layout, Run& run)
      : level_(level),
        layout_(layout),
        run_(run),
        count_(static_cast<std::uint8_t>(level.cars().size())) {}

  Ending play() {
    for (std::uint8_t car = 0; car < count_; ++car) {
      if (const Fate fate = choose(car); fate != Fate::Open)
        return {fate, car, car, run_.cars[car].at};
    }
    Ending crash;
    while (wreckDecoys(crash)) {
    }
    if (crash.fate != Fate::Open) return crash;
    for (std::uint8_t car = 0; car < count_; ++car) move(car);
    return {isWon() ? Fate::Won : Fate::Open};
  }

 private:
  struct Intention {
    CarState after;
    Cell
        ahead;  // The cell that it drives into, which in a tunnel is not where it ends. Or its own.

    bool moves() const { return after.motion == Motion::Moved; }
  };

  Fate choose(std::uint8_t index) {
    const CarState& car = run_.cars[index];
    Intention& intention = intentions_[index] = {car, car.at};
    intention.after.motion = Motion::Stood;
    if (!car.isRunning()) return Fate::Open;
    const Cell ahead = level_.next(car.at, car.heading);
    const Level::CellInfo& info = level_[ahead];
    const auto goTo = [&](Cell cell, Direction heading) {
      intention = {{cell, heading, Status::Running, Motion::Moved}, ahead};
    };
    if (car.dwell > 0) {
      --intention.after.dwell;
    } else if (run_.isRed(layout_, ahead) || (isGate(info.device) && run_.isShut(level_, ahead))) {
      intention.after.motion = Motion::Held;
    } else if (const auto exit = exitOf(run_.pieceAt(level_, layout_, ahead), car.heading)) {
      goTo(ahead, *exit);
    } else if (!info.admits(car.heading)) {
      if (level_.cars()[index].isNumbered()) return Fate::Derailed;
      intention.after.status = Status::Wrecked;
    } else if (info.ground == Ground::Mouth) {
      goTo(info.twin, level_[info.twin].side);
    } else {
      goTo(ahead, car.heading);
      return fateAtEngine(level_.cars()[index], info.ground);
    }
    return Fate::Open;
  }

  Fate fateAtEngine(const Level::Car& car, Ground engine) const {
    if (!car.isNumbered() || engine != engineFor(car.kind)) return Fate::WrongEngine;
    if (car.number != run_.delivered[static_cast<std::size_t>(car.kind)]) return Fate::OutOfOrder;
    return (car.stops & ~run_.flags) != 0 ? Fate::MissedStop : Fate::Open;
  }

  // Where two cars meet, if they do.
  Cell clashOf(std::uint8_t a, std::uint8_t b) const {
    const Intention& one = intentions_[a];
    const Intention& two = intentions_[b];
    if (one.after.at == two.after.at || one.after.at == two.ahead) return one.after.at;
    if (one.ahead == two.after.at || one.ahead == two.ahead) return one.ahead;
    if (one.ahead == run_.cars[b].at && two.ahead == run_.cars[a].at) return one.ahead;
    // A car that was held is slow to pull away.
    if (one.after.at == run_.cars[b].at && run_.cars[b].motion == Motion::Held) return one.after.at;
    if (two.after.at == run_.cars[a].at && run_.cars[a].motion == Motion::Held) return two.after.at;
    return Cell::None;
  }

  // Returns whether any was wrecked, in which case `crash` may no longer hold.
  bool wreckDecoys(Ending& crash) {
    std::uint32_t wrecked = 0;
    crash = {};
    for (std::uint8_t b = 1; b < count_; ++b) {
      for (std::uint8_t a = 0; a < b; ++a) {
        const Cell at = clashOf(a, b);
        if (at == Cell::None) continue;
        // Decoys come last, so if `a` is one, so is `b`.
        level_.cars()[a].isNumbered() ? void(crash = {Fate::Collided, a, b, at})
                                      : void(wrecked |= 1U << a | 1U << b);
      }
    }
    for (std::uint8_t index = 0; wrecked >> index != 0; ++index) {
      const CarState& car = run_.cars[index];
      if ((wrecked >> index & 1) != 0)
        intentions_[index] = {{car.at, car.heading, Status::Wrecked}, car.at};
    }
    return wrecked != 0;
  }

  void move(std::uint8_t index) {
    CarState& car = run_.cars[index] = intentions_[index].after;
    if (car.motion != Motion::Moved) return;
    const Level::CellInfo& info = level_[car.at];
    if (isEngine(info.ground)) {
      car = {};
      ++run_.delivered[static_cast<std::size_t>(level_.cars()[index].kind)];
    } else if ((info.flag & level_.cars()[index].stops & ~run_.flags) != 0) {
      run_.flags |= info.flag;
      car.dwell = Run::kDwell;
    }
  }

  bool isWon() {
    bool decoyRuns = false;
    for (std::uint8_t index = 0; index < count_; ++index) {
      if (!run_.cars[index].isRunning()) continue;
      if (level_.cars()[index].isNumbered()) return false;
      decoyRuns = true;
    }
    return !decoyRuns || run_.ticksSinceLast++ == kClosingTicks;
  }

  const Level& level_;
  const Layout& layout_;
  Run& run_;
  std::uint8_t count_;
  std::array<Intention, Board::kMostCars> intentions_;
};

}  // namespace

Run::Run(const Level& level) {
  std::ranges::transform(level.cars(), cars.begin(), [](const Level::Car& car) {
    return CarState{car.start, car.heading, Status::Running, Motion::Moved};
  });
}

bool Run::isShut(const Level& level, Cell cell) const {
  const Level::CellInfo& info = level[cell];
  return isGate(info.device) && (info.device == Device::ShutGate) == ((flags & info.flag) == 0) &&
         std::ranges::count(cars, cell, &CarState::at) == 0;
}

void react(const Level& level, const Layout& layout, Run& run) {
  for (const CarState& car : std::span(run.cars).first(level.cars().size())) {
    if (!car.isFresh()) continue;
    const Level::CellInfo& info = level[car.at];
    if (info.device == Device::Button || info.device == Device::Flipper) run.flags ^= info.flag;
    if (isJunction(layout.pieces[car.at])) openSemaphores(level, layout, car, run);
  }
}

Ending advance(const Level& level, const Layout& layout, Run& run) {
  return Tick(level, layout, run).play();
}

}  // namespace nudge::rails
