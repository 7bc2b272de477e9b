#include "ice/edit/tools.h"

#include <algorithm>

#include "ice/game/ice_setup.h"
#include "puzzle/aids/board_tools.h"

namespace nudge::ice {
namespace {

using Act = EditTool::Act;
using Use = EditTool::Use;
using Tools = BoardTools<IceSetup, Board>;
using Change = Tools::Change;

constexpr std::array<std::string_view, 5> kHues{"Red", "Yellow", "Green", "Blue", "Gray"};
constexpr std::array<std::string_view, 5> kItems{"Spring", "Hammer", "Crutch", "Bomb", "Rocket"};

Hue hueIn(const Act& act) { return static_cast<Hue>(act.variant); }
Item itemIn(const Act& act) { return static_cast<Item>(act.variant + 1); }
char letterIn(const Act& act) { return static_cast<char>('A' + act.variant); }

Change lay(Ground ground) {
  return [ground](Board& board, const Act& act) { board[act.cell] = {ground}; };
}

void layBlock(Board& board, const Act& act) {
  if (act.cell == Point{})
    throw InputError("In a file, a block in that corner would start a comment");
  board.clearObjectsAt(act.cell);
  board[act.cell] = {Ground::Block};
  for (const Direction side : kWays) board.edge(act.cell, side) = Edge::Solid;
}

// A nest keeps the dust or the water that it is on.
void layNest(Board& board, const Act& act) {
  Tile& tile = board[act.cell];
  tile.ground == Ground::Nest ? void(tile.hue = hueIn(act)) : board.addNest(act.cell, hueIn(act));
}

Change build(Edge edge) {
  return [edge](Board& board, const Act& act) { board.edge(act.cell, act.side) = edge; };
}

Change place(Species species) {
  return [species](Board& board, const Act& act) {
    std::erase_if(board.critters, [&](const Board::Critter& old) { return old.at == act.cell; });
    board.critters.push_back({act.cell, hueIn(act), species});
  };
}

void placeItem(Board& board, const Act& act) {
  std::erase_if(board.items, [&](const Board::LooseItem& old) { return old.at == act.cell; });
  board.items.push_back({act.cell, itemIn(act)});
}

Change wire(bool toWall) {
  return [toWall](Board& board, const Act& act) {
    const Board::Toggle toggle{letterIn(act), act.cell,
                               toWall ? std::optional(act.side) : std::nullopt};
    if (std::ranges::none_of(board.toggles, [&](const Board::Toggle& old) {
          return old.letter == toggle.letter && old.at == toggle.at && old.side == toggle.side;
        }))
      board.toggles.push_back(toggle);
  };
}

Change offerSwap(Species species) {
  return [species](Board& board, const Act& act) {
    if (std::ranges::none_of(board.swaps, [&](const Board::Swap& old) {
          return old.critter.at == act.cell && old.critter.hue == hueIn(act) &&
                 old.critter.species == species;
        }))
      board.swaps.push_back({{act.cell, hueIn(act), species}});
  };
}

void equipSwap(Board& board, const Act& act) {
  const auto swap =
      std::find_if(board.swaps.rbegin(), board.swaps.rend(),
                   [&](const Board::Swap& old) { return old.critter.at == act.cell; });
  if (swap == board.swaps.rend()) throw InputError("Tap a cell with a swap");
  swap->item = itemIn(act);
}

// Tapping again withdraws the offer.
void offerImport(Board& board, const Act& act) {
  const auto critter = std::ranges::find(board.critters, act.cell, &Board::Critter::at);
  if (critter == board.critters.end()) throw InputError("Tap the critter that may import it");
  const auto isTheSame = [&](const Board::Import& old) {
    return old.hue == critter->hue && old.item == itemIn(act);
  };
  if (std::erase_if(board.imports, isTheSame) == 0)
    board.imports.push_back({critter->hue, itemIn(act)});
}

void openEntrance(Board& board, const Act& act) {
  if (std::ranges::count(board.entrances, act.cell, &Board::Entrance::at) == 0)
    board.entrances.push_back({act.cell, "Next"});
}

void resize(Board& board, Size size) { board = board.resized(size); }

}  // namespace

std::span<const EditTool> iceTools() {
  static const std::vector<EditTool> tools = Tools::withSizing<resize>({
      Tools::asEraser({"Tiles", "Ice", "Bare ice", Use::OnCell, lay(Ground::Floor)}),
      {"Tiles", "Water", "Whoever slides in is gone", Use::OnCell, lay(Ground::Water)},
      {"Tiles", "Cracked", "Ice that bears one crossing", Use::OnCell, lay(Ground::Cracked)},
      {"Tiles", "Dust", "Holds whoever stops on it", Use::OnCell, lay(Ground::Dust)},
      {"Tiles", "Block", "A walled-in cell", Use::OnCell, layBlock},
      {"Tiles", "Nest", "Wants a penguin of its colour", Use::OnCell, layNest, kHues},
      {"Tiles", "Teleport", "Sends a critter on to another cell", Use::Link,
       [](Board& board, const Act& act) {
         board[act.from] = {.ground = Ground::Teleport, .target = act.cell};
       }},
      {"Walls", "Solid", "A wall between two cells", Use::OnSide, build(Edge::Solid)},
      {"Walls", "Fragile", "A wall that stops one slide", Use::OnSide, build(Edge::Cracked)},
      {"Walls", "Coloured", "A wall that lets its own colour through", Use::OnSide,
       [](Board& board, const Act& act) { build(edgeOf(hueIn(act)))(board, act); }, kHues},
      {"Walls", "Open", "Takes a wall away", Use::OnSide, build(Edge::Open)},
      {"Critters", "Penguin", "Has to reach a nest of its colour", Use::OnCell,
       place(Species::Penguin), kHues},
      {"Critters", "Seal", "Has to leave the ice", Use::OnCell, place(Species::Seal), kHues},
      {"Critters", "Item", "For a critter to pick up", Use::OnCell, placeItem, kItems},
      Tools::asEraser({"Critters", "Remove", "Clears all that is on a cell", Use::OnCell,
                       [](Board& board, const Act& act) { board.clearObjectsAt(act.cell); }}),
      {"Wires", "Button", "Flips all that has its number", Use::OnCell,
       [](Board& board, const Act& act) {
         board[act.cell] = {Ground::Button, letterIn(act)};
       },
       Tools::kNumbers},
      {"Wires", "Flip floor", "The button turns this cell between ice and water", Use::OnCell,
       wire(false), Tools::kNumbers},
      {"Wires", "Flip wall", "The button raises and lowers this wall", Use::OnSide, wire(true),
       Tools::kNumbers},
      {"Offers", "Swap", "Trades the critter here for a penguin", Use::OnCell,
       offerSwap(Species::Penguin), kHues},
      {"Offers", "Seal swap", "Trades the critter here for a seal", Use::OnCell,
       offerSwap(Species::Seal), kHues},
      {"Offers", "Swap item", "Gives the newcomer of a swap an item", Use::OnCell, equipSwap,
       kItems},
      {"Offers", "Import", "An item that this critter may start with", Use::OnCell, offerImport,
       kItems},
      {"Offers", "Recursion", "From here the level can be entered again", Use::OnCell,
       [](Board& board, const Act& act) { board.recursion = act.cell; }},
      {"Offers", "Entrance", "Stopping here wins", Use::OnCell, openEntrance},
  });
  return tools;
}

}  // namespace nudge::ice
