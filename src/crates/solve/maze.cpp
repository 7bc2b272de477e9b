#include "crates/solve/maze.h"

#include <algorithm>

namespace nudge::crates {

std::optional<Maze> Maze::of(const Position& position) {
  const Grid& grid = position.grid();
  const Level& level = position.level();
  Maze maze;
  maze.directions_ = grid.directions();
  maze.spotOf_ = CellMap<Spot>(grid.cellCount());
  maze.cells_.push_back(Cell::None);
  maze.spots_.push_back(Spot::Wall);
  std::vector<std::pair<Tag, Spot>> crates;
  std::vector<std::pair<Tag, Spot>> goals;
  for (const Point p : pointsOf(grid.size())) {
    const Cell cell = grid.cellAt(p);
    if (!level.isInside(cell)) continue;
    if (maze.size() > kMostSpots) return std::nullopt;
    const Spot spot = maze.spotOf_[cell] = maze.spots_.emplace_back(static_cast<Spot>(maze.size()));
    maze.cells_.push_back(cell);
    if (position.hasCrate(cell)) crates.emplace_back(position.crateTag(cell), spot);
    if (level.isGoal(cell)) goals.emplace_back(level.goalTag(cell), spot);
  }
  if (crates.empty() || crates.size() != goals.size()) return std::nullopt;

  maze.next_ = decltype(maze.next_)(maze.size());
  for (const Spot spot : maze.spots()) {
    for (const Direction direction : grid.directions()) {
      maze.next_[spot][indexOf(direction)] = maze.spotOf(grid.next(maze.cellOf(spot), direction));
    }
  }
  std::ranges::sort(crates);
  std::ranges::sort(goals);
  std::size_t kind = 0;
  for (std::size_t i = 0; i < crates.size(); ++i) {
    if (i == 0 || crates[i].first != crates[i - 1].first) ++kind;
    maze.crates_.push_back(crates[i].second);
    maze.goals_.push_back(goals[i].second);
    maze.kinds_.push_back(static_cast<Kind>(kind));
  }
  maze.pushers_.push_back(maze.spotOf(position.pusher()));
  for (const Cell idle : position.idlePushers()) maze.pushers_.push_back(maze.spotOf(idle));
  maze.layOnBitboard(grid);
  return maze;
}

void Maze::layOnBitboard(const Grid& grid) {
  bits_ = SpotMap<Bitboard::Bit>(size(), Bitboard::Bit::Nowhere);
  Area floor;
  for (const Spot spot : spots()) floor = floor.including(grid.pointOf(cellOf(spot)));
  if (grid.tiling() != Tiling::Square ||
      std::max(floor.size.width, floor.size.height) > Bitboard::kSide || !Bitboard::canFlood())
    return;
  bitboardRows_ = floor.size.height;
  spotOfBit_ = decltype(spotOfBit_)(static_cast<std::size_t>(bitboardRows_) * Bitboard::kSide);
  for (const Spot spot : spots()) {
    const Point at = grid.pointOf(cellOf(spot)) - floor.origin;
    bits_[spot] = static_cast<Bitboard::Bit>(at.y * Bitboard::kSide + at.x);
    spotOfBit_[bits_[spot]] = spot;
  }
}

}  // namespace nudge::crates
