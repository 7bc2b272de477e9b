#include "crates/state/maze.h"

#include <algorithm>

namespace nudge::crates {

MazeSpec MazeSpec::of(const Position& position) {
  const Level& level = position.level();
  MazeSpec spec{.pushers = position.idlePushers(), .keyholes = lockedIn(position)};
  spec.pushers.insert(spec.pushers.begin(), position.pusher());
  for (const Point p : pointsOf(level.grid().size())) {
    const Cell cell = level.grid().cellAt(p);
    if (!level.isInside(cell)) continue;
    if (position.hasCrate(cell))
      spec.crates.push_back({Part::Crate, position.crateTag(cell), cell});
    if (level.isGoal(cell)) spec.goals.push_back({Part::Crate, level.goalTag(cell), cell});
  }
  if (level.reversed()) {
    std::swap(spec.crates, spec.goals);
    spec.pushers = level.pushers();
    if (!position.mayJump()) spec.finish = position.pusher();
  }
  return spec;
}

MazeSpec MazeSpec::ofActivePusher(const Position& position) {
  MazeSpec spec = of(position);
  spec.pushers.resize(1);
  spec.blocked = position.idlePushers();
  return spec;
}

std::vector<Level::Keyhole> MazeSpec::lockedIn(const Position& position) {
  std::vector<Level::Keyhole> keyholes = position.level().keyholes();
  std::erase_if(keyholes, [&](const Level::Keyhole& one) { return !position.hasKey(one.key); });
  return keyholes;
}

std::optional<Maze> Maze::of(const Level& level, MazeSpec spec) {
  if (!spec.balances()) return std::nullopt;
  const Grid& grid = level.grid();
  CellMap<bool> blocked(grid.cellCount());
  for (const Cell cell : spec.blocked) blocked[cell] = true;
  Maze maze;
  maze.directions_ = grid.directions();
  maze.spotOf_ = CellMap<Spot>(grid.cellCount());
  maze.cells_.push_back(Cell::None);
  maze.points_.emplace_back();
  maze.spots_.push_back(Spot::Wall);
  for (const Point p : pointsOf(grid.size())) {
    const Cell cell = grid.cellAt(p);
    if (!level.isInside(cell) || blocked[cell]) continue;
    if (maze.size() > kMostSpots) return std::nullopt;
    maze.spotOf_[cell] = maze.spots_.emplace_back(static_cast<Spot>(maze.size()));
    maze.cells_.push_back(cell);
    maze.points_.push_back(p);
  }

  maze.allowed_ = decltype(maze.allowed_)(maze.size(), {Ways::all(), Ways::all()});
  maze.next_ = decltype(maze.next_)(maze.size());
  for (const Spot spot : maze.spots()) {
    for (const Direction direction : grid.directions()) {
      maze.next_[spot][indexOf(direction)] = maze.spotOf(grid.next(maze.cellOf(spot), direction));
    }
  }
  std::vector<MazeSpec::Piece>& crates = spec.crates;
  const auto order = [](MazeSpec::Piece p) { return std::tuple(p.part, p.tag, p.cell); };
  std::ranges::sort(crates, {}, order);
  std::ranges::sort(spec.goals, {}, order);
  std::size_t kind = 0;
  for (std::size_t i = 0; i < crates.size(); ++i) {
    if (i == 0 || crates[i].tag != crates[i - 1].tag || crates[i].part != crates[i - 1].part)
      ++kind;
    maze.crates_.push_back(maze.spotOf(crates[i].cell));
    maze.goals_.push_back(maze.spotOf(spec.goals[i].cell));
    maze.kinds_.push_back(static_cast<Kind>(kind));
  }
  for (const Cell pusher : spec.pushers) maze.pushers_.push_back(maze.spotOf(pusher));
  maze.finish_ = maze.spotOf(spec.finish);
  for (const Level::Keyhole& keyhole : spec.keyholes) {
    maze.keyholes_.push_back(
        {static_cast<Locks>(1U << maze.keyholes_.size()), maze.spotOf(keyhole.key)});
    for (const Cell door : keyhole.doors) maze.keyholes_.back().doors.push_back(maze.spotOf(door));
  }
  maze.layOnBitboard(grid.tiling());
  return maze;
}

Maze Maze::allowingOnly(const SpotMap<Ways>& pushes) const {
  Maze maze = *this;
  for (const Spot spot : spots()) {
    const auto undoesPush = [&](Direction way) {
      return pushes[next(spot, way)].has(opposite(way));
    };
    maze.allowed_[spot] = {pushes[spot], Ways::where(directions_.size(), undoesPush)};
  }
  return maze;
}

std::uint64_t Maze::keyOf(std::span<const Spot> crates) const {
  std::uint64_t key = 0;
  for (std::size_t crate = 0; crate < crates.size(); ++crate)
    key ^= zobristKey(kinds_[crate], crates[crate]);
  return key;
}

void Maze::layOnBitboard(Tiling tiling) {
  bits_ = SpotMap<Bitboard::Bit>(size(), Bitboard::Bit::Nowhere);
  Area floor;
  for (const Spot spot : spots()) floor = floor.including(pointOf(spot));
  if (tiling == Tiling::Square) bitboardRows_ = Bitboard::Rows::fitting(floor.size);
  if (!bitboardRows_) return layAsSmallFloor();
  spotOfBit_ =
      decltype(spotOfBit_)(static_cast<std::size_t>(bitboardRows_->count * bitboardRows_->width));
  for (const Spot spot : spots()) {
    bits_[spot] = bitboardRows_->bitAt(pointOf(spot) - floor.origin);
    spotOfBit_[bits_[spot]] = spot;
  }
}

void Maze::layAsSmallFloor() {
  if (size() > Bitboard::kSmallFloor) return;
  neighbourBits_.resize(size());
  spotOfBit_ = decltype(spotOfBit_)(size());
  for (const Spot spot : spots()) {
    bits_[spot] = static_cast<Bitboard::Bit>(spot);
    spotOfBit_[bits_[spot]] = spot;
    for (const Direction direction : directions_)
      neighbourBits_[indexOf(spot)] |= std::uint64_t{1} << indexOf(next(spot, direction));
  }
}

}  // namespace nudge::crates
