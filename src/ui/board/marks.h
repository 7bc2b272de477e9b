#pragma once

#include "ui/board/puzzle_view.h"

// Small things that are drawn on a board, whatever the puzzle.
namespace nudge::ui {

// In the board's own digits, to fit a piece that is `size` wide.
void drawNumber(Canvas& canvas, Vec2 centre, float size, std::size_t number, Color color);

// An icon on a disc, at the corner of a cell.
void drawBadge(const Scene& scene, Point p, std::string_view icon, Color color);

}  // namespace nudge::ui
