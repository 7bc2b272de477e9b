#include "rails/generate/themes.h"

#include <algorithm>

namespace nudge::rails {
namespace {

Piece anyStraight(Dice& dice) { return dice.oneIn(2) ? Piece::LeftRight : Piece::UpDown; }

void addRail(Board& board, Dice& dice, Piece piece, Device device, int number = 0) {
  board[spareCell(board, dice)] = {
      .ground = Ground::Rail, .piece = piece, .device = device, .number = number};
}

int unusedNumber(const Board& board, Device device) {
  return 1 + static_cast<int>(std::ranges::count(board.tiles, device, &Tile::device));
}

void addCompanyIfAlone(Board& board, Dice& dice) {
  if (board.cars.size() < 2) addCar(board, dice, CarKind::Passenger);
}

template <Device kDevice>
void addWithButton(Board& board, Dice& dice) {
  const int group = unusedNumber(board, Device::Button);
  if (isGate(kDevice)) addCompanyIfAlone(board, dice);
  addRail(board, dice, isGate(kDevice) ? anyStraight(dice) : anyJunction(dice), kDevice, group);
  addRail(board, dice, anyStraight(dice), Device::Button, group);
}

void addTunnel(Board& board, Dice& dice) {
  const int pair = (unusedNumber(board, Device::Tunnel) + 1) / 2;
  for (int mouth = 0; mouth < 2; ++mouth) {
    const Point p = spareCell(board, dice);
    board[p] = {Ground::Mouth, Piece::None, dice.pick(kWays), Device::Tunnel, pair};
  }
}

template <CarKind kKind>
void addStop(Board& board, Dice& dice) {
  if (board.countOf(kKind) == 0) {
    addCar(board, dice, kKind);
    addEngine(board, dice, kKind);
  }
  const int car = dice.between(0, board.countOf(kKind) - 1);
  addRail(board, dice, anyStraight(dice), stopFor(kKind), car);
}

void addFreight(Board& board, Dice& dice) {
  if (board.countOf(CarKind::Freight) == 0) addEngine(board, dice, CarKind::Freight);
  addCar(board, dice, CarKind::Freight);
}

// The rail under the device stays.
template <Device kDevice>
void removeDevice(Board& board) {
  for (Tile& tile : board.tiles) {
    if (tile.device == kDevice)
      tile = tile.ground == Ground::Rail ? Tile::rail(tile.piece) : Tile{Ground::Tree};
  }
}

template <CarKind kKind>
void removeCars(Board& board) {
  std::erase_if(board.cars, [](const Board::Car& car) { return car.kind == kKind; });
  if (kKind == CarKind::Freight) removeDevice<Device::FreightStop>(board);
}

void reverseOrder(Board& board) {
  const int last = board.countOf(CarKind::Passenger) - 1;
  for (Board::Car& car : board.cars) {
    if (car.kind == CarKind::Passenger) car.number = last - car.number;
  }
  for (Tile& tile : board.tiles) {
    if (tile.device == Device::Stop) tile.number = last - tile.number;
  }
}

}  // namespace

const ThemeList<Theme>& themes() {
  static const ThemeList<Theme> all({
      {"trees",
       [](Board& board, Dice& dice) {
         for (int count = 0; count < 3; ++count) board[spareCell(board, dice)] = {Ground::Tree};
       },
       [](Board& board) { std::ranges::replace(board.tiles, Tile{Ground::Tree}, Tile{}); }},
      {"order", [](Board& board, Dice& dice) { addCar(board, dice, CarKind::Passenger); },
       reverseOrder},
      {"tunnel", addTunnel, removeDevice<Device::Tunnel>},
      {"gate", addWithButton<Device::ShutGate>, removeDevice<Device::ShutGate>},
      {"open-gate", addWithButton<Device::OpenGate>, removeDevice<Device::OpenGate>},
      {"switch", addWithButton<Device::Switch>, removeDevice<Device::Switch>},
      {"stop", addStop<CarKind::Passenger>, removeDevice<Device::Stop>},
      {"flipper",
       [](Board& board, Dice& dice) { addRail(board, dice, anyJunction(dice), Device::Flipper); },
       removeDevice<Device::Flipper>},
      {"decoy", [](Board& board, Dice& dice) { addCar(board, dice, CarKind::Decoy); },
       removeCars<CarKind::Decoy>},
      {"semaphore",
       [](Board& board, Dice& dice) {
         addCompanyIfAlone(board, dice);
         ++board.semaphores;
       },
       [](Board& board) { board.semaphores = 0; }},
      {"freight", addFreight, removeCars<CarKind::Freight>},
      {"depot", addStop<CarKind::Freight>, removeDevice<Device::FreightStop>},
  });
  return all;
}

Piece anyJunction(Dice& dice) {
  return static_cast<Piece>(indexOf(kJunctions.first()) + dice.below(8));
}

Point spareCell(const Board& board, Dice& dice) {
  constexpr int kTries = 40;
  Point p;
  for (int tries = 0; tries < kTries; ++tries) {
    p = {dice.between(0, board.size.width - 1), dice.between(0, board.size.height - 1)};
    if (board[p].ground == Ground::Empty) break;
  }
  return p;
}

void addCar(Board& board, Dice& dice, CarKind kind) {
  const Point p = spareCell(board, dice);
  const Direction heading = dice.pick(kWays);
  board[p] = {Ground::Rail, plainBetween(heading, opposite(heading)), {}, Device::Start};
  board.cars.push_back({p, heading, kind, board.countOf(kind)});
}

// On the right edge, facing away.
void addEngine(Board& board, Dice& dice, CarKind kind) {
  Point p{board.size.width - 1, dice.between(0, board.size.height - 1)};
  for (int tries = 0; tries < board.size.height && board[p].ground != Ground::Empty; ++tries)
    p.y = (p.y + 1) % board.size.height;
  board[p] = {.ground = engineFor(kind), .side = Direction::Left};
}

}  // namespace nudge::rails
