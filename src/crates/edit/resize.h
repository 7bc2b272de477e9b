#pragma once

#include "crates/rules/board.h"

// Changes to a board's size. New cells are floor, and no cell ever changes its shape.
namespace nudge::crates {

enum class Edge : std::uint8_t { Left, Right, Top, Bottom };

// Exactly `count` rows or columns are added or removed. Where that alone would change the shapes of
// the cells, the board also gains one line of floor on the other axis. The empty board stays empty.
Board withLinesAdded(const Board& board, Edge edge, int count);
Board withLinesRemoved(const Board& board, Edge edge, int count);

// At least that size, growing at the bottom and right only.
Board grownTo(const Board& board, Size least);

// The same tiles in the same rows and columns, on another tiling.
Board onTiling(const Board& board, Tiling tiling);

}  // namespace nudge::crates
