#pragma once

#include <array>
#include <string_view>

#include "crates/rules/board.h"

namespace nudge::test {

// Regular arrangements of walls, on which the way round a crate can be very long.
enum class Pattern : std::uint8_t { Pillars, Combs, Shelves, Cells, Rubble, Zigzag, Spiral };

inline constexpr std::array kPatterns{Pattern::Pillars, Pattern::Combs,  Pattern::Shelves,
                                      Pattern::Cells,   Pattern::Rubble, Pattern::Zigzag,
                                      Pattern::Spiral};

std::string_view nameOf(Pattern pattern);

// A square board with the pusher and a crate near its top left, and a goal at the bottom right.
crates::Board patternedBoard(Pattern pattern, Tiling tiling, int side);

inline constexpr Point kCrateOfPatternedBoard{2, 2};

// A hall of 100x100 with 60 crates, each of which can go almost anywhere.
std::string hugeHall();

}  // namespace nudge::test
