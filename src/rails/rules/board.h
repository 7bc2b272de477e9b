#pragma once

#include <string>
#include <vector>

#include "base/input_error.h"
#include "rails/rules/piece.h"

namespace nudge::rails {

enum class Ground : std::uint8_t { Empty, Rail, Tree, Station, Mouth, Engine, FreightEngine };

// The numbers are those in files.
enum class Device : std::uint8_t {
  None,
  Button,
  Tunnel,
  ShutGate,
  OpenGate,
  Switch,  // A junction that buttons flip.
  Stop,
  Flipper,  // A junction that each car flips.
  Semaphore,
  Start = 10,  // It only keeps semaphores away.
  FreightStop,
};

enum class CarKind : std::uint8_t { Passenger, Freight, Decoy };

constexpr bool isGate(Device device) {
  return device == Device::ShutGate || device == Device::OpenGate;
}
constexpr bool isStop(Device device) {
  return device == Device::Stop || device == Device::FreightStop;
}
constexpr bool isFlippable(Device device) {
  return device == Device::Switch || device == Device::Flipper;
}
constexpr bool isEngine(Ground ground) { return ground >= Ground::Engine; }
constexpr Ground engineFor(CarKind kind) {
  return kind == CarKind::Freight ? Ground::FreightEngine : Ground::Engine;
}
constexpr Device stopFor(CarKind kind) {
  return kind == CarKind::Freight ? Device::FreightStop : Device::Stop;
}

struct Tile {
  Ground ground = Ground::Empty;
  Piece piece = Piece::None;
  Direction side{};  // Where a mouth or an engine is open, or a station has its platform.
  Device device = Device::None;
  int number = 0;               // Of the device's group, pair or car.
  bool openAtBothEnds = false;  // An engine that takes cars from the opposite side too.

  static Tile rail(Piece piece) { return {Ground::Rail, piece}; }
  // Whether a mouth or an engine lets in a car with that heading.
  bool admits(Direction heading) const {
    return (ground == Ground::Mouth || isEngine(ground)) &&
           (heading == opposite(side) || (openAtBothEnds && heading == side));
  }
  friend bool operator==(const Tile&, const Tile&) = default;
};

// A level as it is written or edited, which may not be playable.
struct Board {
  static constexpr int kLongestSide = 32;
  static constexpr std::size_t kMostCars = 12;
  static constexpr std::size_t kMostDevices = 64;
  static constexpr std::size_t kMostSemaphores = 32;

  struct Car {
    Point at;
    Direction heading{};
    CarKind kind = CarKind::Passenger;
    int number = 0;  // From 0, within its kind.

    // "Car 2", "Freight car 1", "A decoy".
    std::string name() const;
  };

  Board() = default;
  explicit Board(Size extent) : size(extent), tiles(static_cast<std::size_t>(extent.area())) {}

  Tile& operator[](Point p) { return tiles[p.y * size.width + p.x]; }
  const Tile& operator[](Point p) const { return tiles[p.y * size.width + p.x]; }
  const Car* carAt(Point p) const;
  int countOf(CarKind kind) const;

  Size size;
  std::vector<Tile> tiles;
  std::vector<Car> cars;
  // How many of each the player may place.
  std::uint32_t pieces = 0;
  std::uint32_t semaphores = 0;
};

// Why the board cannot be played, if it cannot.
std::optional<std::string> findFault(const Board& board);

}  // namespace nudge::rails
