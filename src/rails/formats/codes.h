#pragma once

#include "rails/rules/board.h"

// The numbers and words that the two published formats have for things.
namespace nudge::rails {

// Format B.
int codeOf(const Tile& tile);
std::optional<Tile> tileOfCode(int code);
inline constexpr std::array<std::string_view, 4> kHeadingWords{"LEFT", "RIGHT", "UP", "DOWN"};
inline constexpr std::array<std::string_view, 3> kKindWords{"NORMAL", "NUMERAL", "DECOY"};

// The format B code for one of format A.
std::optional<int> translateCode(int codeInA);

}  // namespace nudge::rails
