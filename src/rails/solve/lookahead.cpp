#include "rails/solve/lookahead.h"

#include <algorithm>

#include "rails/solve/choice_point.h"

namespace nudge::rails {

Lookahead::Lookahead(const Level& level) : level_(level), bookings_(level.grid().cellCount()) {
  for (const Cell cell : level.cells()) {
    const Ground ground = level[cell].ground;
    if (isEngine(ground)) engines_[ground == Ground::Engine ? 0 : 1] = landmarkAt(cell);
    if (isStop(level[cell].device)) stops_.push_back(landmarkAt(cell));
  }
}

Lookahead::Landmark Lookahead::landmarkAt(Cell cell) const {
  constexpr std::uint16_t kFar = 10'000;
  Landmark landmark{cell, CellMap<std::uint16_t>(level_.grid().cellCount(), kFar)};
  landmark.ticks[cell] = 0;
  Flood<Cell> flood(level_.grid().cellCount(), {cell});
  while (const std::optional<Cell> from = flood.next()) {
    for (const Direction way : kWays) {
      Cell next = level_.next(*from, way);
      if (level_[next].ground == Ground::Mouth) next = level_[next].twin;
      const bool isPassable =
          level_[next].ground <= Ground::Rail || level_[next].ground == Ground::Mouth;
      if (isPassable && flood.add(next)) landmark.ticks[next] = landmark.ticks[*from] + 1;
    }
  }
  return landmark;
}

std::uint32_t Lookahead::ticksToGo(const RouteEnd& routeEnd) const {
  const auto& toEngine = engines_[static_cast<std::size_t>(level_.cars()[routeEnd.car].kind)].ticks;
  int ticks = toEngine[routeEnd.cell];
  int dwelling = 0;
  for (const Landmark& stop : stops_) {
    if ((level_[stop.cell].flag & routeEnd.stops) == 0) continue;
    ticks = std::max(ticks, stop.ticks[routeEnd.cell] + toEngine[stop.cell]);
    dwelling += Run::kDwell;
  }
  return static_cast<std::uint32_t>(ticks + dwelling);
}

PruneReason Lookahead::look(const PartialLayout& partial, const Run& run) {
  for (const Cell cell : booked_) bookings_[cell] = {};
  booked_.clear();
  routeEndCount_ = 0;
  const std::span<const Level::Car> cars = level_.cars();
  std::uint32_t lastOfKind = 0;
  for (std::uint8_t car = 0; car < cars.size() && cars[car].isNumbered(); ++car) {
    if (cars[car].number == 0) lastOfKind = 0;
    if (!run.cars[car].isRunning()) continue;
    if (const PruneReason reason = follow(partial, run, car); reason != PruneReason::None)
      return reason;
    if (arrivals_[car].isExact && arrivals_[car].soonest <= lastOfKind)
      return PruneReason::OutOfOrder;
    lastOfKind = std::max(lastOfKind + 1, arrivals_[car].soonest);
  }
  return PruneReason::None;
}

// Returns false if another car is sure to be in the way.
bool Lookahead::book(Cell cell, Direction heading, std::uint32_t from, std::uint32_t until) {
  if (until >= 63) return true;
  const Ticks last = Ticks{1} << until;
  const Ticks stay = 2 * last - (Ticks{1} << from);
  std::array<Ticks, 4>& here = bookings_[cell];
  const Ticks oncoming = bookings_[level_.next(cell, heading)][indexOf(opposite(heading))];
  if (((here[0] | here[1] | here[2] | here[3]) & stay) != 0 || (oncoming & last) != 0) return false;
  here[indexOf(heading)] |= stay;
  booked_.push_back(cell);
  return true;
}

PruneReason Lookahead::follow(const PartialLayout& partial, const Run& run, std::uint8_t car) {
  const Level::Car& which = level_.cars()[car];
  RouteEnd routeEnd{run.cars[car].at, run.cars[car].heading, car, which.stops & ~run.flags};
  std::uint32_t entered = 0;
  std::uint32_t tick = run.cars[car].dwell;
  bool isExact = true;
  std::pair remembered(Cell::None, routeEnd.heading);
  for (std::uint32_t steps = 1;; ++steps) {
    if (isExact && !book(routeEnd.cell, routeEnd.heading, entered, tick))
      return PruneReason::Collided;
    if (remembered == std::pair(routeEnd.cell, routeEnd.heading)) return PruneReason::Endless;
    if (std::has_single_bit(steps)) remembered = {routeEnd.cell, routeEnd.heading};
    routeEnd.cell = level_.next(routeEnd.cell, routeEnd.heading);
    entered = ++tick;
    const Level::CellInfo& info = level_[routeEnd.cell];
    const PieceSet pieces = partial[routeEnd.cell];
    if (isFlippable(info.device) || !isSettled(pieces, routeEnd.heading)) {
      if (!pieces.meets(piecesWith(opposite(routeEnd.heading)))) return PruneReason::Derailed;
      arrivals_[car] = {tick + ticksToGo(routeEnd)};
      routeEnds_[routeEndCount_++] = routeEnd;
      return PruneReason::None;
    }
    isExact = isExact && !isGate(info.device) && !partial.couldGetSemaphore(routeEnd.cell) &&
              !run.isRed(partial.layout(), routeEnd.cell);
    if (const auto exit = exitOf(pieces.first(), routeEnd.heading)) {
      routeEnd.heading = *exit;
      if ((info.flag & routeEnd.stops) != 0) tick += Run::kDwell;
      routeEnd.stops &= ~info.flag;
    } else if (!info.admits(routeEnd.heading)) {
      return PruneReason::Derailed;
    } else if (info.ground == Ground::Mouth) {
      routeEnd.cell = info.twin;
      routeEnd.heading = level_[info.twin].side;
    } else {
      arrivals_[car] = {tick, isExact};
      if (info.ground != engineFor(which.kind)) return PruneReason::WrongEngine;
      return routeEnd.stops != 0 ? PruneReason::MissedStop : PruneReason::None;
    }
  }
}

}  // namespace nudge::rails
