#pragma once

#include <optional>
#include <string>

#include "crates/rules/board.h"

namespace nudge::crates {

// The "boxorder" and "goalorder" of a level: its tags, in the row-major order of the pieces.
struct TagLists {
  std::string crates;
  std::string goals;
};

// Says why, if the lists do not fit the board.
std::optional<std::string> applyTags(Board& board, const TagLists& lists);

// Both lists are empty for a board without tags.
TagLists tagListsOf(const Board& board);

}  // namespace nudge::crates
