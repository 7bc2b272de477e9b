#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "rails/rules/run.h"
#include "rails/solve/partial_layout.h"

namespace nudge::rails {

// Why a branch holds no solution. Those up to Endless are the fates with the same names.
enum class PruneReason : std::uint8_t {
  None,
  Derailed = static_cast<std::uint8_t>(Fate::Derailed),
  WrongEngine,
  OutOfOrder,
  MissedStop,
  Collided,
  Endless,
  IdleSemaphore,
  CutOff,
  TooManyPieces,
};

constexpr std::string_view describe(PruneReason reason) {
  constexpr std::array<std::string_view, 11> kReasons{"",
                                                      "",
                                                      "a car derails",
                                                      "a car comes to the wrong engine",
                                                      "cars arrive out of order",
                                                      "a car misses its stop",
                                                      "cars collide",
                                                      "the run never ends",
                                                      "the semaphore would open too soon",
                                                      "a car can no longer get through",
                                                      "it needs too many pieces"};
  return kReasons[static_cast<std::size_t>(reason)];
}

// Looks ahead of a run that waits for a decision: gates and semaphores can delay a numbered car,
// but only a flipping junction can change its way, so up to there its future is known.
class Lookahead {
 public:
  explicit Lookahead(const Level& level);

  PruneReason look(const PartialLayout& partial, const Run& run);

  // After a look() that found nothing wrong: where the known route ends, for each car that is not
  // yet sure to get home.
  std::span<const RouteEnd> routeEnds() const { return {routeEnds_.data(), routeEndCount_}; }
  // The fewest ticks from there to the engine, by way of any one stop.
  std::uint32_t ticksToGo(const RouteEnd& routeEnd) const;

 private:
  struct Landmark {
    Cell cell;
    CellMap<std::uint16_t> ticks;
  };
  // When a car arrives, counted from now.
  struct Arrival {
    std::uint32_t soonest = 0;
    bool isExact = false;
  };
  // A bit for each tick from now.
  using Ticks = std::uint64_t;

  Landmark landmarkAt(Cell cell) const;
  PruneReason follow(const PartialLayout& partial, const Run& run, std::uint8_t car);
  bool book(Cell cell, Direction heading, std::uint32_t from, std::uint32_t until);

  const Level& level_;
  std::array<Landmark, 2> engines_;
  std::vector<Landmark> stops_;
  std::array<RouteEnd, Board::kMostCars> routeEnds_{};
  std::size_t routeEndCount_ = 0;
  std::array<Arrival, Board::kMostCars> arrivals_{};
  CellMap<std::array<Ticks, 4>> bookings_;  // By the heading with which the car leaves.
  std::vector<Cell> booked_;
};

}  // namespace nudge::rails
