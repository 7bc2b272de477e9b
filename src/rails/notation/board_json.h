#pragma once

#include <nlohmann/json_fwd.hpp>

#include "rails/rules/board.h"

namespace nudge::rails {

nlohmann::ordered_json objectInFormatB(const Board& board);

// On one line, and the same whatever the scenery and the order of the cars.
std::string canonicalText(const Board& board);

}  // namespace nudge::rails
