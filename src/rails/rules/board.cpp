#include "rails/rules/board.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace nudge::rails {
namespace {

using Fault = std::optional<std::string>;

Fault faultOfTile(const Board& board, const Tile& tile) {
  const auto isItsTwin = [&](const Tile& other) {
    return other.ground == Ground::Mouth && other.number == tile.number;
  };
  if ((tile.ground == Ground::Mouth) != (tile.device == Device::Tunnel))
    return "a tunnel needs both a mouth and a pair number";
  if (tile.ground == Ground::Mouth) {
    const auto mouths = static_cast<std::size_t>(std::ranges::count_if(board.tiles, isItsTwin));
    if (mouths == 2) return std::nullopt;
    return fmt::format("tunnel {} has {}, not two", tile.number, counted(mouths, "mouth"));
  }
  if (isFlippable(tile.device) && !isJunction(tile.piece)) return "only a junction can flip";
  if (tile.device != Device::None && tile.device != Device::Start && tile.ground != Ground::Rail)
    return "a button, gate, stop or semaphore is off the rails";
  const CarKind served = tile.device == Device::Stop ? CarKind::Passenger : CarKind::Freight;
  if (isStop(tile.device) && (tile.number < 0 || tile.number >= board.countOf(served)))
    return "a stop is for a car that does not exist";
  return std::nullopt;
}

Fault faultOfCar(const Board& board, const Board::Car& car) {
  if (!board.size.contains(car.at)) return "a car is off the grid";
  if (board[car.at].ground != Ground::Rail) return "a car is off the rails";
  if (board.carAt(car.at) != &car) return "two cars are on one cell";
  const auto isNamesake = [&](const Board::Car& other) {
    return other.kind == car.kind && other.number == car.number;
  };
  if (car.number < 0 || car.number >= board.countOf(car.kind) ||
      std::ranges::count_if(board.cars, isNamesake) > 1)
    return "the numbers of a kind of car have a gap or a repeat";
  return std::nullopt;
}

Fault faultOfEngine(const Board& board, CarKind kind) {
  const std::string_view name = kind == CarKind::Freight ? "freight" : "passenger";
  const auto engines = std::ranges::count(board.tiles, engineFor(kind), &Tile::ground);
  if (engines > 1) return fmt::format("there is more than one {} engine", name);
  if (engines == 0 && board.countOf(kind) > 0)
    return fmt::format("the {} cars have no engine", name);
  return std::nullopt;
}

Fault faultOfSize(const Board& board) {
  const auto over = [](std::size_t limit, std::string_view what) {
    return fmt::format("there are more than the limit of {} {}", limit, what);
  };
  const auto hasState = [](const Tile& tile) {
    return isGate(tile.device) || isStop(tile.device) || isFlippable(tile.device);
  };
  if (board.cars.size() > Board::kMostCars) return over(Board::kMostCars, "cars");
  if (std::cmp_greater(std::ranges::count_if(board.tiles, hasState), Board::kMostDevices))
    return over(Board::kMostDevices, "gates, stops and flipping junctions");
  if (std::cmp_greater(
          board.semaphores + std::ranges::count(board.tiles, Device::Semaphore, &Tile::device),
          Board::kMostSemaphores))
    return over(Board::kMostSemaphores, "semaphores");
  return std::nullopt;
}

}  // namespace

std::string Board::Car::name() const {
  if (kind == CarKind::Decoy) return "A decoy";
  return fmt::format("{} {}", kind == CarKind::Freight ? "Freight car" : "Car", number + 1);
}

const Board::Car* Board::carAt(Point p) const {
  const auto found = std::ranges::find(cars, p, &Car::at);
  return found != cars.end() ? &*found : nullptr;
}

int Board::countOf(CarKind kind) const {
  return static_cast<int>(std::ranges::count(cars, kind, &Car::kind));
}

std::optional<std::string> findFault(const Board& board) {
  const auto placed = [](const std::string& fault, Point p) {
    return fmt::format("{} (row {}, column {})", fault, p.y, p.x);
  };
  if (Fault fault = faultOfSize(board)) return fault;
  for (const Board::Car& car : board.cars) {
    if (const Fault fault = faultOfCar(board, car)) return placed(*fault, car.at);
  }
  if (std::ssize(board.cars) == board.countOf(CarKind::Decoy)) return "there is no numbered car";
  for (const Point p : pointsOf(board.size)) {
    if (const Fault fault = faultOfTile(board, board[p])) return placed(*fault, p);
  }
  if (Fault fault = faultOfEngine(board, CarKind::Passenger)) return fault;
  return faultOfEngine(board, CarKind::Freight);
}

}  // namespace nudge::rails
