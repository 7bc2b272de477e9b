#pragma once

#include "base/input_error.h"
#include "ice/rules/board.h"

// One level in the published format: tiles, upright edges, level edges, then objects.
namespace nudge::ice {

// Whether the text is meant as an ice level, however wrong it may be.
bool looksLikeIce(std::string_view text);

// Whether it is a line that may stand above the tiles: a blank one or a comment.
bool precedesTiles(std::string_view line);

// `firstLine` is the number of the text's first line in its file. Throws InputError.
Board readBoard(std::string_view text, int firstLine = 1);
std::string writeBoard(const Board& board);

// The tiles alone, without edges or objects.
std::vector<std::string> tileRows(const Board& board);

}  // namespace nudge::ice
