#include <fmt/core.h>

#include "base/text.h"
#include "ice/notation/board_text.h"

namespace nudge::ice {
namespace {

char symbolOf(const Tile& tile) {
  if (tile.ground == Ground::Button) return tile.letter;
  if (tile.ground == Ground::Nest) return tile.sunk ? '~' : tile.dusty ? '*' : '.';
  return std::string_view("~.x*#..")[static_cast<std::size_t>(tile.ground)];
}

std::string edgeRows(const Board& board, Direction side) {
  const bool upright = side == Direction::Left;
  const std::string_view symbols = upright ? ".|:rygbw" : ".-~rygbw";
  std::string text;
  for (int y = 0; y < board.size.height + (upright ? 0 : 1); ++y) {
    for (int x = 0; x < board.size.width + (upright ? 1 : 0); ++x)
      text += symbols[static_cast<std::size_t>(board.edge({x, y}, side))];
    text += '\n';
  }
  return text;
}

std::string rowAndColumn(Point p) { return fmt::format("{} {}", p.y + 1, p.x + 1); }

std::string objectLines(const Board& board) {
  std::string text;
  const auto add = [&text](Point at, const std::string& rest) {
    text += fmt::format("{} {}\n", rowAndColumn(at), rest);
  };
  const auto kindOf = [](const Board::Critter& critter) {
    return fmt::format("{} {}", nameOf(critter.hue), nameOf(critter.species));
  };
  for (const Board::Critter& critter : board.critters) add(critter.at, kindOf(critter));
  for (const Board::LooseItem& loose : board.items) add(loose.at, std::string(nameOf(loose.item)));
  for (const Point p : pointsOf(board.size)) {
    if (board[p].ground == Ground::Nest) add(p, fmt::format("{} nest", nameOf(board[p].hue)));
    if (board[p].ground == Ground::Teleport) add(p, "teleport " + rowAndColumn(board[p].target));
  }
  for (const Board::Toggle& toggle : board.toggles) {
    text += toggle.side
                ? fmt::format("toggle {} wall {} {}\n", toggle.letter, rowAndColumn(toggle.at),
                              kDirectionNames[indexOf(*toggle.side)])
                : fmt::format("toggle {} floor {}\n", toggle.letter, rowAndColumn(toggle.at));
  }
  for (const Board::Swap& swap : board.swaps) {
    add(swap.critter.at,
        "swap " + kindOf(swap.critter) +
            (swap.item == Item::None ? "" : fmt::format(" with {}", nameOf(swap.item))));
  }
  for (const Board::Import& offer : board.imports)
    text += fmt::format("import {} {}\n", nameOf(offer.hue), nameOf(offer.item));
  if (board.recursion) add(*board.recursion, "recur");
  for (const Board::Entrance& entrance : board.entrances)
    add(entrance.at, "level " + entrance.name);
  return text;
}

}  // namespace

std::vector<std::string> tileRows(const Board& board) {
  std::vector<std::string> rows(board.size.height);
  for (const Point p : pointsOf(board.size)) rows[p.y] += symbolOf(board[p]);
  return rows;
}

std::string writeBoard(const Board& board) {
  return fmt::format("{}\n\n{}\n{}\n{}", join(tileRows(board), "\n"),
                     edgeRows(board, Direction::Left), edgeRows(board, Direction::Up),
                     objectLines(board));
}

}  // namespace nudge::ice
