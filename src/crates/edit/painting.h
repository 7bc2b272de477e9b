#pragma once

#include <optional>
#include <string>
#include <vector>

#include "crates/rules/board.h"
#include "grid/motion.h"

// What the editor's tools do to a board.
namespace nudge::crates {

struct Brush {
  enum class Kind : std::uint8_t { Wall, Erase, Crate, Goal, Pusher, Tag, Key, Door };

  Kind kind = Kind::Wall;
  Tag tag = Tag::None;
  Lock lock{1};

  // Whether the tile has what this brush paints, so that a tap on it should take that away.
  bool isOn(Tile tile) const;
  Tile painted(Tile tile) const;
  Tile unpainted(Tile tile) const;
};

// Walls go round the rectangle, making a room; any other brush fills it.
void paintRectangle(Board& board, Area area, Brush brush);

// Part of a board, which remembers where it was so that its cells can keep their shapes.
struct Clip {
  Area area;
  std::vector<Tile> tiles;

  static Clip of(const Board& board, Area area);

  // Grows the board at the bottom and right to make room, up to the size limit; what falls off at
  // the top or left is lost. Returns where the clip landed.
  Area stamp(Board& board, const Shift& shift) const;
};

struct Remark {
  std::string text;
  std::optional<Point> place;
};

// All that is wrong with a board.
std::vector<Remark> remarksOn(const Board& board);

}  // namespace nudge::crates
