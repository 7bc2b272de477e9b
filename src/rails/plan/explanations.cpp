#include "rails/plan/explanations.h"

#include <fmt/core.h>

#include <algorithm>

#include "rails/plan/connection.h"

namespace nudge::rails {
namespace {

std::string aboutDevice(const Tile& tile) {
  switch (tile.device) {
    case Device::Button:
      return "Each car that rolls onto this button works all that has its sign.";
    case Device::Tunnel:
      return "A car that goes in comes straight out of the tunnel with the same sign.";
    case Device::ShutGate:
    case Device::OpenGate:
      return "Cars wait at this gate while it is shut. The button with its sign works it.";
    case Device::Switch:
      return "The button with its sign flips this junction.";
    case Device::Flipper:
      return "This junction flips behind every car.";
    case Device::Stop:
    case Device::FreightStop:
      return fmt::format("{} {} has to call here, and waits a moment.",
                         tile.device == Device::Stop ? "Car" : "Freight car", tile.number + 1);
    default:
      return {};
  }
}

std::string aboutGround(const Tile& tile) {
  switch (tile.ground) {
    case Ground::Engine:
      return "The engine: the numbered cars have to reach it in order.";
    case Ground::FreightEngine:
      return "The freight engine: the freight cars have to reach it in order.";
    case Ground::Rail:
      return "This track belongs to the level.";
    case Ground::Empty:
      return "Drag across your track to branch off, or use Change or Erase.";
    default:
      return "No track can go here.";
  }
}

}  // namespace

std::string explanationOf(const Position& position, Cell cell) {
  const Level& level = *position.level;
  const auto car = std::ranges::find(level.cars(), cell, &Level::Car::start);
  if (car != level.cars().end() && !car->isNumbered())
    return "A decoy works buttons and junctions, and may be wrecked. It must not hit a car or an "
           "engine.";
  if (position.layout.hasSemaphore(cell))
    return "A semaphore holds cars until another has crossed the junction beside it.";
  if (std::string text = aboutDevice(level[cell]); !text.empty()) return text;
  const bool actsOnTap = level.isBuildable(cell) && !isPlain(position.layout.pieces[cell]);
  const bool isSelectable = !departuresFrom(position, cell).empty();
  return actsOnTap || isSelectable ? std::string() : aboutGround(level[cell]);
}

}  // namespace nudge::rails
