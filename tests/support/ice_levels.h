#pragma once

#include "base/text.h"
#include "ice/rules/level.h"

namespace nudge::test {

// A level with solid edges all round and none inside. '|' ends a line in either argument.
ice::Board fencedIce(std::string_view tiles, std::string_view objects);

// Breadth first over copied states, with no pruning and no packing: the fewest actions that win.
std::optional<std::uint32_t> plainIceSolve(const ice::Level& level);

}  // namespace nudge::test
