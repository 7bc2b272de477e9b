#pragma once

#include <array>
#include <optional>
#include <vector>

#include "crates/plan/cut_cells.h"

namespace nudge::crates {

// The loops of a floor, and the corridors among them.
//
// Dead ends are left out, as no walk round a crate enters one. A doorway is a cell whose neighbours
// fall into two sides that do not meet nearby. A corridor is a row of doorways, in which each leads
// to the next, directly or through a small room that has no other way out.
class Corridors {
 public:
  enum class Id : std::uint32_t { None = UINT32_MAX };

  struct Place {
    Id corridor = Id::None;
    std::array<std::uint32_t, 2> fromEnd{};  // Steps from the corridor's ends, never turning back.
    Ways ways;                               // One to each neighbour that shares a loop.
    Ways onward;  // A doorway's ways to one side: in a corridor, that of its second end.

    bool isDoorway() const { return !onward.empty(); }
    Ways backward() const { return ways - onward; }
  };

  Corridors(const Grid& grid, const CutCells& cutCells);

  const Place& operator[](Cell cell) const { return places_[cell]; }
  std::size_t count() const { return ends_.size(); }
  // The corridor's first and last doorway.
  const std::array<Cell, 2>& endsOf(Id corridor) const {
    return ends_[static_cast<std::size_t>(corridor)];
  }

 private:
  // A doorway, and its ways to the side that is meant.
  struct Exit {
    Cell doorway;
    Ways ways;
  };

  Ways waysToFlood(Cell cell) const;
  Ways sideOf(Cell cell, Direction way);
  std::optional<Exit> crossRoom(Exit from);
  Exit measure(Id corridor, std::size_t end, Exit from, Cell last);
  void addCorridor(Cell doorway);

  const Grid& grid_;
  CellMap<Place> places_;
  std::vector<std::array<Cell, 2>> ends_;
  // The cells of the latest small flood, and how far each is from where it began.
  Flood<Cell> flood_;
  CellMap<std::uint32_t> steps_;
};

}  // namespace nudge::crates
