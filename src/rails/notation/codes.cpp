#include "rails/notation/codes.h"

#include <algorithm>

namespace nudge::rails {
namespace {

constexpr int kHighestCode = 37;
// By the code in format A.
constexpr std::array kInB{0, 5, 6, 8, 7, 2, 1, 12, 15, 14, 9, 16, 13, 10, 11, 4, 20, 18, 19, 17};

}  // namespace

int codeOf(const Tile& tile) {
  const auto bySide = [&](std::array<int, 4> codes) { return codes[indexOf(tile.side)]; };
  const auto piece = static_cast<int>(tile.piece);
  switch (tile.ground) {
    case Ground::Tree:
      return 4;
    case Ground::Station:
      return bySide({34, 35, 37, 36});
    case Ground::Mouth:
      return bySide({17, 18, 20, 19});
    case Ground::Engine:
      return bySide({3, 29, 30, 31});
    case Ground::FreightEngine:
      return bySide({21, 22, 32, 33});
    default:
      return tile.piece > Piece::UpDown ? piece + 2 : piece;
  }
}

std::optional<Tile> tileOfCode(int code) {
  static const auto tiles = [] {
    std::array<std::optional<Tile>, kHighestCode + 1> all{Tile{}};
    const auto add = [&all](const Tile& tile) { all[codeOf(tile)] = tile; };
    add({Ground::Tree});
    for (const Piece piece : kPlainPieces | kJunctions) add(Tile::rail(piece));
    for (const Ground ground :
         {Ground::Station, Ground::Mouth, Ground::Engine, Ground::FreightEngine}) {
      for (const Direction side : kWays) add({.ground = ground, .side = side});
    }
    return all;
  }();
  return code >= 0 && code <= kHighestCode ? tiles[code] : std::nullopt;
}

std::optional<int> translateCode(int code) {
  return code >= 0 && code < std::ssize(kInB) ? std::optional(kInB[code]) : std::nullopt;
}

std::optional<int> codeInA(const Tile& tile) {
  const auto* found = std::ranges::find(kInB, codeOf(tile));
  return found != kInB.end() ? std::optional<int>(found - kInB.begin()) : std::nullopt;
}

}  // namespace nudge::rails
