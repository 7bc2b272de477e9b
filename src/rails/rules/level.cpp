#include "rails/rules/level.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace nudge::rails {

bool Layout::hasSemaphore(Cell cell) const { return std::ranges::count(semaphores, cell) > 0; }

Level::Level(Board board)
    : board_(std::move(board)),
      grid_(Tiling::Square, board_.size),
      steps_(grid_),
      cellInfo_(grid_.cellCount(), CellInfo{{Ground::Tree}}),
      bare_{CellMap<Piece>(grid_.cellCount())} {
  for (const Point p : pointsOf(board_.size)) {
    const Cell cell = cells_.emplace_back(grid_.cellAt(p));
    cellInfo_[cell] = {board_[p]};
    bare_.pieces[cell] = board_[p].piece;
    if (board_[p].device == Device::Semaphore) bare_.semaphores.push_back(cell);
  }
  for (const Board::Car& car : board_.cars) cars_.push_back({car, grid_.cellAt(car.at)});
  std::ranges::sort(cars_, {}, [](const Car& car) { return std::tuple(car.kind, car.number); });
  wireDevices();
}

void Level::wireDevices() {
  Flags unused = 1;
  const auto newFlag = [&unused] { return std::exchange(unused, unused << 1); };
  std::map<int, Flags> groups;
  std::map<int, Cell> mouths;
  for (const Cell cell : cells_) {
    CellInfo& info = cellInfo_[cell];
    if (isGate(info.device) || info.device == Device::Switch) {
      if (!groups.contains(info.number)) groups[info.number] = newFlag();
      info.flag = groups[info.number];
    } else if (info.device == Device::Flipper || isStop(info.device)) {
      info.flag = newFlag();
    } else if (info.device == Device::Tunnel) {
      info.twin = mouths.try_emplace(info.number, cell).first->second;
      cellInfo_[info.twin].twin = cell;
    }
    for (Car& car : cars_) {
      if (car.isNumbered() && info.device == stopFor(car.kind) && info.number == car.number)
        car.stops |= info.flag;
    }
  }
  for (const Cell cell : cells_) {
    if (cellInfo_[cell].device == Device::Button)
      cellInfo_[cell].flag = groups[cellInfo_[cell].number];
  }
}

std::uint32_t Level::piecesIn(const Layout& layout) const {
  return static_cast<std::uint32_t>(std::ranges::count_if(
      cells_, [&](Cell cell) { return layout.pieces[cell] != bare_.pieces[cell]; }));
}

Why Level::whyNoSemaphore(const Layout& layout, Cell cell) const {
  if (!isPlain(layout.pieces[cell])) return Why::SemaphoreOffPlainTrack;
  if (cellInfo_[cell].device == Device::Start) return Why::SemaphoreAtStart;
  if (cellInfo_[cell].device != Device::None) return Why::SemaphoreOnDevice;
  if (std::ranges::none_of(kWays, [&](Direction side) { return isJoined(layout, cell, side); }))
    return Why::SemaphoreNotJoined;
  return Why::None;
}

}  // namespace nudge::rails
