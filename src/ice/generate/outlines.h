#pragma once

#include "ice/rules/board.h"

namespace nudge::ice {

enum class Outline : std::uint8_t { Oblong, Elbow, Cross, Steps, Lagoon };
inline constexpr std::array<std::string_view, 5> kOutlineNames{"oblong", "elbow", "cross", "steps",
                                                               "lagoon"};

// Bare ice in that shape, with water for the rest and a fence all round.
Board rinkOf(Outline outline, Size size);

}  // namespace nudge::ice
