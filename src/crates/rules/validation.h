#pragma once

#include <optional>
#include <string>
#include <vector>

#include "crates/rules/board.h"

namespace nudge::crates {

// The crates and goals that decide whether a board is won.
struct CratesAndGoals {
  std::vector<Point> crates;
  std::vector<Point> goals;
};

// The crates and goals in the play area, if they balance: what lies outside the walls is then
// decoration. Otherwise all of them.
CratesAndGoals decidingCratesAndGoals(const Board& board, const PlayArea& area);

// Every reason why the board cannot be played, and just the first.
std::vector<std::string> findFaults(const Board& board);
std::optional<std::string> findFault(const Board& board);

}  // namespace nudge::crates
