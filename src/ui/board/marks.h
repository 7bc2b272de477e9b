#pragma once

#include "grid/grid.h"
#include "ui/board/scene.h"

// Small things that are drawn on a board, whatever the puzzle.
namespace nudge::ui {

// A number in the board's own digits, to fit a piece that is `size` wide.
void drawNumber(Canvas& canvas, Vec2 centre, float size, std::size_t number, Color color);

// On a skin, a disc for a mark of this size to be drawn on. Otherwise nothing.
void drawCasing(const Scene& scene, Vec2 centre, float size, float opacity = 1);

enum class Weight : std::uint8_t { Bold, Thin, Dotted };

// A line through screen positions, with a head at its end.
void drawArrow(const Scene& scene, std::span<const Vec2> line, Color color,
               Weight weight = Weight::Bold);
void drawDots(const Scene& scene, Vec2 from, Vec2 to, Color color);
// A step of a walk. It lies between two cells, so it is not taken for the mark of a target.
void drawFootstep(const Scene& scene, Vec2 from, Vec2 to, Color color);

// Colours that are told apart easily, for things that belong together by their number.
Color colorOfGroup(std::size_t number);
// A small disc in the colour of a group, with the number on it.
void drawGroupMark(const Scene& scene, Vec2 centre, float size, std::size_t number);

// An icon or a number on a disc, at the corner of a cell.
void drawBadge(const Scene& scene, Point p, std::string_view icon, Color color);
void drawBadge(const Scene& scene, Point p, std::size_t number, Color color);
// Shades and hatches the cells.
void drawDeadCells(const Scene& scene, const Grid& grid, std::span<const Cell> dead);
// A faint sign in the corner of a cell, for where a manoeuvre was shown.
void drawPlaceOfManoeuvre(const Scene& scene, Point p);
// Marks a piece or a wall that is in the way.
void drawObstacle(const Scene& scene, Point p);

}  // namespace nudge::ui
