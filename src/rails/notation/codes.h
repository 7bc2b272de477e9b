#pragma once

#include "rails/rules/board.h"

// The numbers and words that the two published formats have for things.
namespace nudge::rails {

// Format B.
int codeOf(const Tile& tile);
std::optional<Tile> tileOfCode(int code);
inline constexpr std::array<std::string_view, 4> kHeadingWords{"LEFT", "RIGHT", "UP", "DOWN"};
inline constexpr std::array<std::string_view, 3> kKindWords{"NORMAL", "NUMERAL", "DECOY"};

inline constexpr std::array kHeadingsOfA{Direction::Up, Direction::Right, Direction::Down,
                                         Direction::Left};
// The format B code for one of format A.
std::optional<int> translateCode(int code);
std::optional<int> codeInA(const Tile& tile);

}  // namespace nudge::rails
