#include "rails/edit/tools.h"

#include <algorithm>

#include "puzzle/aids/board_tools.h"
#include "rails/game/rail_setup.h"

namespace nudge::rails {
namespace {

using Act = EditTool::Act;
using Use = EditTool::Use;
using Tools = BoardTools<RailSetup, Board>;
using Change = Tools::Change;

// The car's stops go too, and the later cars of its kind move up, so that the numbers keep no gap.
void removeCar(Board& board, Point p) {
  const Board::Car* found = board.carAt(p);
  if (found == nullptr) return;
  const Board::Car gone = *found;
  std::erase_if(board.cars, [p](const Board::Car& car) { return car.at == p; });
  for (Board::Car& car : board.cars)
    car.number -= car.kind == gone.kind && car.number > gone.number;
  for (Tile& tile : board.tiles) {
    if (gone.kind == CarKind::Decoy || tile.device != stopFor(gone.kind)) continue;
    tile.number == gone.number ? void(tile = Tile::rail(tile.piece))
                               : void(tile.number -= tile.number > gone.number);
  }
  if (board[p].device == Device::Start) board[p].device = Device::None;
}

Change build(Ground ground) {
  return [ground](Board& board, const Act& act) {
    removeCar(board, act.cell);
    if (isEngine(ground))
      std::ranges::replace_if(
          board.tiles, [&](const Tile& old) { return old.ground == ground; }, Tile{});
    board[act.cell] = {.ground = ground,
                       .side = ground >= Ground::Station ? act.side : Direction{}};
    if (ground != Ground::Mouth) return;
    board[act.cell].device = Device::Tunnel;
    board[act.cell].number = static_cast<int>(act.variant) + 1;
  };
}

// What is on the rail stays, if it can be on the new piece.
void layPiece(Board& board, Point p, Piece piece) {
  Tile& tile = board[p];
  const bool keeps =
      tile.ground == Ground::Rail && (isJunction(piece) || !isFlippable(tile.device));
  keeps ? void(tile.piece = piece) : void(tile = Tile::rail(piece));
}

void layStraight(Board& board, const Act& act) {
  layPiece(board, act.cell, plainBetween(act.side, opposite(act.side)));
}

void layCurve(Board& board, const Act& act) {
  layPiece(board, act.cell, plainBetween(act.side, clockwise(act.side)));
}

void layJunction(Board& board, const Act& act) {
  const Piece piece = (kJunctions & piecesTurning(clockwise(act.side), act.side)).first();
  layPiece(board, act.cell, board[act.cell].piece == piece ? flipped(piece) : piece);
}

Change placeCar(CarKind kind) {
  return [kind](Board& board, const Act& act) {
    if (!hasSide(board[act.cell].piece, act.side)) layStraight(board, act);
    const auto same = std::ranges::find_if(
        board.cars, [&](const Board::Car& car) { return car.at == act.cell && car.kind == kind; });
    if (same != board.cars.end()) return void(same->heading = act.side);
    removeCar(board, act.cell);
    board.cars.push_back({act.cell, act.side, kind, board.countOf(kind)});
    if (board[act.cell].device == Device::None) board[act.cell].device = Device::Start;
  };
}

Change fitDevice(Device device) {
  return [device](Board& board, const Act& act) {
    Tile& tile = board[act.cell];
    if (tile.ground != Ground::Rail) throw InputError("Lay a rail there first");
    if (isFlippable(device) && !isJunction(tile.piece))
      throw InputError("Only a junction can flip");
    const bool hasGroup = device == Device::Button || isGate(device) || device == Device::Switch;
    tile.device =
        device == Device::None && board.carAt(act.cell) != nullptr ? Device::Start : device;
    tile.number =
        hasGroup || isStop(device) ? static_cast<int>(act.variant) + (hasGroup ? 1 : 0) : 0;
  };
}

Change allow(std::uint32_t Board::*budget, int more) {
  return [=](Board& board, const Act& /*act*/) {
    board.*budget = static_cast<std::uint32_t>(std::max(0, static_cast<int>(board.*budget) + more));
  };
}

void resize(Board& board, Size size) {
  for (const Point p : pointsOf(board.size)) {
    if (!size.contains(p)) removeCar(board, p);
  }
  Board resized(size);
  for (const Point p : pointsOf(board.size).clippedTo(size)) resized[p] = board[p];
  board.size = size;
  board.tiles = std::move(resized.tiles);
}

}  // namespace

std::span<const EditTool> railTools() {
  static const std::vector<EditTool> tools = Tools::withSizing<resize>({
      Tools::asEraser({"Land", "Grass", "Open ground, for the player's track", Use::OnCell,
                       build(Ground::Empty)}),
      {"Land", "Tree", "Nothing can be built here", Use::OnCell, build(Ground::Tree)},
      {"Land", "Station", "Scenery, facing the side that you tap", Use::OnSide,
       build(Ground::Station)},
      {"Land", "Tunnel", "One of two mouths, open to the side that you tap", Use::OnSide,
       build(Ground::Mouth), Tools::kNumbers},
      {"Track", "Straight", "Runs to the side that you tap", Use::OnSide, layStraight},
      {"Track", "Curve", "From the side that you tap to the next, clockwise", Use::OnSide,
       layCurve},
      {"Track", "Junction", "Branches to the side that you tap; again to flip it", Use::OnSide,
       layJunction},
      {"Trains", "Car", "Sets off to the side that you tap", Use::OnSide,
       placeCar(CarKind::Passenger)},
      {"Trains", "Freight", "A car for the freight engine", Use::OnSide,
       placeCar(CarKind::Freight)},
      {"Trains", "Decoy", "A car that needs no engine", Use::OnSide, placeCar(CarKind::Decoy)},
      {"Trains", "No car", "Takes a car away", Use::OnCell,
       [](Board& board, const Act& act) { removeCar(board, act.cell); }},
      {"Trains", "Engine", "Open to the side that you tap", Use::OnSide, build(Ground::Engine)},
      {"Trains", "Hauler", "The freight engine", Use::OnSide, build(Ground::FreightEngine)},
      {"Trains", "Stop", "The car with this number has to call here", Use::OnCell,
       fitDevice(Device::Stop), Tools::kNumbers},
      {"Trains", "Depot", "A stop for the freight car with this number", Use::OnCell,
       fitDevice(Device::FreightStop), Tools::kNumbers},
      {"Works", "Button", "Works the gates and switches of its group", Use::OnCell,
       fitDevice(Device::Button), Tools::kNumbers},
      {"Works", "Shut gate", "Opens when its button is pressed", Use::OnCell,
       fitDevice(Device::ShutGate), Tools::kNumbers},
      {"Works", "Open gate", "Shuts when its button is pressed", Use::OnCell,
       fitDevice(Device::OpenGate), Tools::kNumbers},
      {"Works", "Switch", "A junction that its button flips", Use::OnCell,
       fitDevice(Device::Switch), Tools::kNumbers},
      {"Works", "Flipper", "A junction that flips behind each car", Use::OnCell,
       fitDevice(Device::Flipper)},
      {"Works", "Semaphore", "One that the level supplies", Use::OnCell,
       fitDevice(Device::Semaphore)},
      {"Works", "Remove", "Takes the works off a rail", Use::OnCell, fitDevice(Device::None)},
      {"Budget", "Add piece", "The budgets are shown under the title", Use::Press,
       allow(&Board::pieces, 1)},
      {"Budget", "Drop piece", "The budgets are shown under the title", Use::Press,
       allow(&Board::pieces, -1)},
      {"Budget", "Add signal", "Semaphores for the player to place", Use::Press,
       allow(&Board::semaphores, 1)},
      {"Budget", "Drop signal", "Semaphores for the player to place", Use::Press,
       allow(&Board::semaphores, -1)},
  });
  return tools;
}

}  // namespace nudge::rails
