#include "ice/plan/explanations.h"

#include <fmt/core.h>

#include "base/text.h"

namespace nudge::ice {
namespace {

std::string_view whatItDoes(Item item) {
  constexpr std::array<std::string_view, kItemNames.size()> kEffects{
      "",
      "Spring: its holder bounces back one cell from whatever it hits.",
      "Hammer: breaks through cracked walls, and knocks critters onward, or out if they cannot go "
      "on.",
      "Crutch: its holder moves one cell at a time.",
      "Bomb: whoever slides into its holder is gone, and so is the holder.",
      "Rocket: its holder is gone when it hits anything. The exhaust shoves a critter behind it."};
  return kEffects[static_cast<std::size_t>(item)];
}

std::string aboutGround(const Tile& tile) {
  switch (tile.ground) {
    case Ground::Water:
      return "Water: whoever slides in is gone.";
    case Ground::Cracked:
      return "Cracked ice: it bears one crossing, and nobody can rest on it.";
    case Ground::Dust:
      return "Dust: a critter that stops here can't set off again.";
    case Ground::Block:
      return "A block of ice.";
    case Ground::Button:
      return fmt::format("Button {}: crossing it flips all that has its number.",
                         tile.letter - 'A' + 1);
    case Ground::Teleport:
      return "Teleport: it sends a critter along the line, and the slide goes on from there.";
    case Ground::Nest:
      return fmt::format("This nest wants a {} penguin.{}", nameOf(tile.hue),
                         tile.sunk    ? " It is under water."
                         : tile.dusty ? " Its dust holds whoever stops here."
                                      : "");
    case Ground::Floor:
      break;
  }
  return {};
}

std::string aboutWalls(const Board& board, Point p) {
  for (const Direction side : kWays) {
    const Edge edge = board.edge(p, side);
    if (edge == Edge::Cracked) return "A cracked wall stops one slide, and breaks.";
    if (edge > Edge::Cracked)
      return fmt::format("Only {0} critters pass a {0} wall.", nameOf(hueOf(edge)));
  }
  return {};
}

}  // namespace

std::string explanationOf(const Position& position, Cell cell) {
  const Board board = position.level->toBoard(position.state);
  const Point p = position.grid.pointOf(cell);
  if (!board.size.contains(p)) return {};
  if (const auto index = position.critterAt(cell)) {
    const Critter& critter = position.state.critters()[*index];
    if (critter.hue == Hue::Gray) return "Gray critters only move when others make them.";
    return std::string(whatItDoes(critter.held));
  }
  std::vector<std::string> sentences{std::string(whatItDoes(position.state.itemAt(placeOf(p)))),
                                     aboutGround(board[p]), aboutWalls(board, p)};
  for (const Board::Swap& swap : board.swaps) {
    if (swap.critter.at != p) continue;
    sentences.push_back(fmt::format("A critter here can be swapped for a {} {}.",
                                    nameOf(swap.critter.hue), nameOf(swap.critter.species)));
  }
  for (const Board::Toggle& toggle : board.toggles) {
    if (toggle.at != p) continue;
    sentences.push_back(fmt::format("Button {} flips this {}.", toggle.letter - 'A' + 1,
                                    toggle.side ? "cell's wall" : "cell between ice and water"));
  }
  if (board.recursion == p)
    sentences.emplace_back(
        "Recursion: a critter here can start the level again, keeping its item.");
  for (const Board::Entrance& entrance : board.entrances) {
    if (entrance.at != p) continue;
    sentences.push_back(
        entrance.leadsTo
            ? fmt::format("An igloo with the level “{}”. Stop on it to go in.", titleOf(entrance))
            : "An entrance: stop any critter here to win.");
  }
  std::erase(sentences, "");
  return sentences.empty() ? "Ice. Tap a critter first to send it here." : join(sentences, " ");
}

}  // namespace nudge::ice
