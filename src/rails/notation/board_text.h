#pragma once

#include <nlohmann/json_fwd.hpp>

#include "rails/rules/board.h"

namespace nudge::rails {

nlohmann::ordered_json objectInFormatB(const Board& board);

// On one line, and the same whatever the scenery and the order of the cars.
std::string canonicalText(const Board& board);

// A character for each cell, with each junction's toe drawn heavy.
std::vector<std::string> pictureOf(const Board& board);

}  // namespace nudge::rails
