#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace nudge {

// A place on one Grid. Cell::None lies on the rim of every grid, where nothing can go.
enum class Cell : std::uint32_t { None = 0 };

constexpr std::size_t indexOf(Cell cell) { return static_cast<std::size_t>(cell); }

// One value for each of a range of numbered places.
template <class Place, class T>
class PlaceMap {
 public:
  PlaceMap() = default;
  explicit PlaceMap(std::size_t count, const T& initial = T{}) : slots_(count, {initial}) {}

  T& operator[](Place place) { return slots_[static_cast<std::size_t>(place)].value; }
  const T& operator[](Place place) const { return slots_[static_cast<std::size_t>(place)].value; }
  std::size_t size() const { return slots_.size(); }
  friend bool operator==(const PlaceMap&, const PlaceMap&) = default;

 private:
  // The wrapper keeps a map of bool from becoming a slow vector of bits.
  struct Slot {
    T value;
    friend bool operator==(const Slot&, const Slot&) = default;
  };

  std::vector<Slot> slots_;
};

// For each cell of a Grid, the rim included.
template <class T>
using CellMap = PlaceMap<Cell, T>;

}  // namespace nudge
