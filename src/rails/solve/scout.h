#pragma once

#include "rails/solve/cut.h"
#include "rails/solve/partial_layout.h"

namespace nudge::rails {

// Looks ahead of a run that waits for a decision: gates and semaphores can delay a numbered car,
// but only a flipping junction can change its way, so up to there its future is known.
class Scout {
 public:
  explicit Scout(const Level& level);

  Cut look(const PartialLayout& partial, const Run& run);

  // Of the last look that found nothing wrong: the cars that are not yet sure to get home.
  std::span<const Lead> leads() const { return {leads_.data(), leadCount_}; }
  // The fewest ticks from there to the engine, by way of any one stop.
  std::uint32_t ticksToGo(const Lead& lead) const;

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
  Cut follow(const PartialLayout& partial, const Run& run, std::uint8_t car);
  bool book(Cell cell, Direction heading, std::uint32_t from, std::uint32_t until);

  const Level& level_;
  std::array<Landmark, 2> engines_;
  std::vector<Landmark> stops_;
  std::array<Lead, Board::kMostCars> leads_{};
  std::size_t leadCount_ = 0;
  std::array<Arrival, Board::kMostCars> arrivals_{};
  CellMap<std::array<Ticks, 4>> bookings_;  // By the heading with which the car leaves.
  std::vector<Cell> booked_;
};

}  // namespace nudge::rails
