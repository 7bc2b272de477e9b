#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace nudge {

// A place on one Grid. Cell::None lies on the rim of every grid, where nothing can go.
enum class Cell : std::uint32_t { None = 0 };

constexpr std::size_t indexOf(Cell cell) { return static_cast<std::size_t>(cell); }

// One value for each cell of a Grid, the rim included.
template <class T>
class CellMap {
 public:
  CellMap() = default;
  explicit CellMap(std::size_t cellCount, const T& initial = T{}) : slots_(cellCount, {initial}) {}

  T& operator[](Cell cell) { return slots_[indexOf(cell)].value; }
  const T& operator[](Cell cell) const { return slots_[indexOf(cell)].value; }
  std::size_t size() const { return slots_.size(); }
  friend bool operator==(const CellMap&, const CellMap&) = default;

 private:
  // The wrapper keeps CellMap<bool> from becoming a slow vector of bits.
  struct Slot {
    T value;
    friend bool operator==(const Slot&, const Slot&) = default;
  };

  std::vector<Slot> slots_;
};

}  // namespace nudge
