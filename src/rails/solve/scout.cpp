#include "rails/solve/scout.h"

#include <algorithm>

#include "rails/solve/question.h"

namespace nudge::rails {

Scout::Scout(const Level& level) : level_(level), bookings_(level.grid().cellCount()) {
  for (const Cell cell : level.cells()) {
    const Ground ground = level[cell].ground;
    if (isEngine(ground)) engines_[ground == Ground::Engine ? 0 : 1] = landmarkAt(cell);
    if (isStop(level[cell].device)) stops_.push_back(landmarkAt(cell));
  }
}

Scout::Landmark Scout::landmarkAt(Cell cell) const {
  constexpr std::uint16_t kFar = 10'000;
  Landmark landmark{cell, CellMap<std::uint16_t>(level_.grid().cellCount(), kFar)};
  landmark.ticks[cell] = 0;
  std::vector<Cell> queue{cell};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (const Direction way : kWays) {
      Cell next = level_.next(queue[head], way);
      if (level_[next].ground == Ground::Mouth) next = level_[next].twin;
      const bool isPassable =
          level_[next].ground <= Ground::Rail || level_[next].ground == Ground::Mouth;
      if (!isPassable || landmark.ticks[next] != kFar) continue;
      landmark.ticks[next] = landmark.ticks[queue[head]] + 1;
      queue.push_back(next);
    }
  }
  return landmark;
}

std::uint32_t Scout::ticksToGo(const Lead& lead) const {
  const auto& toEngine = engines_[static_cast<std::size_t>(level_.cars()[lead.car].kind)].ticks;
  int ticks = toEngine[lead.cell];
  int dwelling = 0;
  for (const Landmark& stop : stops_) {
    if ((level_[stop.cell].flag & lead.stops) == 0) continue;
    ticks = std::max(ticks, stop.ticks[lead.cell] + toEngine[stop.cell]);
    dwelling += Run::kDwell;
  }
  return static_cast<std::uint32_t>(ticks + dwelling);
}

Cut Scout::look(const PartialLayout& partial, const Run& run) {
  for (const Cell cell : booked_) bookings_[cell] = {};
  booked_.clear();
  leadCount_ = 0;
  const std::span<const Level::Car> cars = level_.cars();
  std::uint32_t lastOfKind = 0;
  for (std::uint8_t car = 0; car < cars.size() && cars[car].isNumbered(); ++car) {
    if (cars[car].number == 0) lastOfKind = 0;
    if (!run.cars[car].isRunning()) continue;
    if (const Cut cut = follow(partial, run, car); cut != Cut::None) return cut;
    if (arrivals_[car].isExact && arrivals_[car].soonest <= lastOfKind) return Cut::OutOfOrder;
    lastOfKind = std::max(lastOfKind + 1, arrivals_[car].soonest);
  }
  return Cut::None;
}

// Returns false if another car is sure to be in the way.
bool Scout::book(Cell cell, Direction heading, std::uint32_t from, std::uint32_t until) {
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

Cut Scout::follow(const PartialLayout& partial, const Run& run, std::uint8_t car) {
  const Level::Car& which = level_.cars()[car];
  Lead lead{run.cars[car].at, run.cars[car].heading, car, which.stops & ~run.flags};
  std::uint32_t entered = 0;
  std::uint32_t tick = run.cars[car].dwell;
  bool isExact = true;
  std::pair remembered(Cell::None, lead.heading);
  for (std::uint32_t steps = 1;; ++steps) {
    if (isExact && !book(lead.cell, lead.heading, entered, tick)) return Cut::Collided;
    if (remembered == std::pair(lead.cell, lead.heading)) return Cut::Endless;
    if (std::has_single_bit(steps)) remembered = {lead.cell, lead.heading};
    lead.cell = level_.next(lead.cell, lead.heading);
    entered = ++tick;
    const Level::CellInfo& info = level_[lead.cell];
    const PieceSet pieces = partial[lead.cell];
    if (isFlippable(info.device) || !isSettled(pieces, lead.heading)) {
      if (!pieces.meets(piecesWith(opposite(lead.heading)))) return Cut::Derailed;
      arrivals_[car] = {tick + ticksToGo(lead)};
      leads_[leadCount_++] = lead;
      return Cut::None;
    }
    isExact = isExact && !isGate(info.device) && !partial.couldGetSemaphore(lead.cell) &&
              !run.isRed(partial.layout(), lead.cell);
    if (const auto exit = exitOf(pieces.first(), lead.heading)) {
      lead.heading = *exit;
      if ((info.flag & lead.stops) != 0) tick += Run::kDwell;
      lead.stops &= ~info.flag;
    } else if (!info.admits(lead.heading)) {
      return Cut::Derailed;
    } else if (info.ground == Ground::Mouth) {
      lead.cell = info.twin;
      lead.heading = level_[info.twin].side;
    } else {
      arrivals_[car] = {tick, isExact};
      if (info.ground != engineFor(which.kind)) return Cut::WrongEngine;
      return lead.stops != 0 ? Cut::MissedStop : Cut::None;
    }
  }
}

}  // namespace nudge::rails
