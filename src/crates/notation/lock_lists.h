#pragma once

#include <optional>
#include <string>

#include "crates/rules/board.h"

namespace nudge::crates {

// The "Keys" and "Doors" of a level, each a list such as "1=3,4 2=9,2": a lock and its cell.
struct LockLists {
  std::string keys;
  std::string doors;
};

// Whether a note's value is meant as a list of locks, and not just a remark under the same word.
bool looksLikeLockList(std::string_view text);

// Says why, if the lists do not fit the board.
std::optional<std::string> applyLocks(Board& board, const LockLists& lists);

LockLists lockListsOf(const Board& board);

}  // namespace nudge::crates
