#include "grid/grid.h"

#include <algorithm>

namespace nudge {

Grid::Grid(Tiling tiling, Size size) : tiling_(tiling), size_(size), stride_((size.width + 3) | 1) {
  for (const Point sample : {Point{0, 0}, Point{1, 0}}) {
    for (const Direction direction : directions()) {
      const auto neighbour = neighbourOf(tiling, sample, direction);
      if (!neighbour) continue;
      steps_[numberOf(sample) & 1][indexOf(direction)] = {
          static_cast<std::uint32_t>(numberOf(*neighbour) - numberOf(sample)), ~std::uint32_t{0}};
    }
  }
}

void Grid::sortByNearness(std::vector<Cell>& cells, Cell to) const {
  std::ranges::stable_sort(cells, {}, [&](Cell cell) { return stepsBetween(cell, to); });
}

}  // namespace nudge
