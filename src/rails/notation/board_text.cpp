#include "rails/notation/board_text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "base/json_edits.h"
#include "rails/notation/codes.h"

namespace nudge::rails {

nlohmann::ordered_json objectInFormatB(const Board& board) {
  nlohmann::ordered_json level;
  for (const Point p : pointsOf(board.size)) {
    level["board"][p.y][p.x] = codeOf(board[p]);
    level["mods"][p.y][p.x] = static_cast<int>(board[p].device);
    level["mod_nums"][p.y][p.x] = board[p].number;
  }
  level["cars"] = nlohmann::ordered_json::array();
  for (const Board::Car& car : board.cars) {
    level["cars"].push_back({{"pos", {car.at.y, car.at.x}},
                             {"direction", kHeadingWords[indexOf(car.heading)]},
                             {"num", car.number},
                             {"type", kKindWords[static_cast<std::size_t>(car.kind)]}});
  }
  level["tracks"] = board.pieces;
  level["semaphores"] = board.semaphores;
  if (std::ranges::any_of(board.tiles, &Tile::openAtBothEnds)) level["open_engine"] = true;
  return level;
}

std::string canonicalText(const Board& board) {
  Board sorted = board;
  for (Tile& tile : sorted.tiles) {
    if (tile.ground == Ground::Station) tile = {Ground::Tree};
    if (tile.device == Device::None || tile.device == Device::Start) tile.number = 0;
  }
  std::ranges::stable_sort(sorted.cars, {},
                           [](const Board::Car& car) { return std::pair(car.kind, car.number); });
  return compactJson(objectInFormatB(sorted));
}

std::vector<std::string> pictureOf(const Board& board) {
  constexpr std::array<std::string_view, kPieceCount> kPieces{
      ".", "─", "│", "┌", "┐", "└", "┘", "┮", "┟", "┭", "┧", "┶", "┞", "┵", "┦"};
  constexpr std::string_view kGrounds = "..#HOEF";
  std::vector<std::string> rows(board.size.height);
  for (const Point p : pointsOf(board.size)) {
    const Tile& tile = board[p];
    rows[p.y] += tile.ground == Ground::Rail
                     ? kPieces[indexOf(tile.piece)]
                     : kGrounds.substr(static_cast<std::size_t>(tile.ground), 1);
  }
  return rows;
}

}  // namespace nudge::rails
