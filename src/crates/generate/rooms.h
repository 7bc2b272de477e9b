#pragma once

#include "crates/generate/layout.h"

// Builders that carve floor out of a layout. Each returns the cells that it changed.
namespace nudge::crates {

enum class RoomShape : std::uint8_t { Round, Diamond, Cave, Rectangular };
inline constexpr std::array kRoomShapes{RoomShape::Round, RoomShape::Diamond, RoomShape::Cave,
                                        RoomShape::Rectangular};
inline constexpr std::array<std::string_view, kRoomShapes.size()> kRoomNames{"round", "diamond",
                                                                             "cave", "rectangular"};
// "Round room".
std::string describe(RoomShape shape);

// A room that fits in `box`.
std::vector<Point> buildRoom(const Layout& layout, RoomShape shape, Area box, Dice& dice);

// The shortest corridor between two parts of the floor. None once it is all of a piece.
std::vector<Point> buildCorridor(const Layout& layout);

// A dead end of one cell, if there is a place for one.
std::vector<Point> buildAlcove(const Layout& layout, Dice& dice);

// Turns up to `count` cells of bare floor back into wall, but none that holds the floor together.
std::vector<Point> buildPillars(const Layout& layout, int count, std::span<const Point> spared,
                                Dice& dice);

// Triangles are narrow, so it takes more columns of them to be as wide.
int columnsFor(Tiling tiling, int width);

}  // namespace nudge::crates
