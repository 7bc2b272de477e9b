#pragma once

#include "crates/rules/board.h"

// Changes to a board's size. New cells are floor, and no cell ever changes its shape.
namespace nudge::crates {

enum class Edge : std::uint8_t { Left, Right, Top, Bottom };

// How many lines at a time can come or go at this edge without padding: 1 or 2.
int lineStepAt(Tiling tiling, Edge edge);

// Adds rows or columns, and one more if the shapes need it. The empty board stays empty.
Board withLinesAdded(const Board& board, Edge edge, int count);

// Removes as many as there are, and puts back one of floor if the shapes need it.
Board withLinesRemoved(const Board& board, Edge edge, int count);

// At least that size, growing at the bottom and right only.
Board grownTo(const Board& board, Size least);

// The same tiles in the same rows and columns, on another tiling.
Board onTiling(const Board& board, Tiling tiling);

}  // namespace nudge::crates
