#pragma once

#include <string>
#include <vector>

#include "crates/game/crate_setup.h"

namespace nudge::crates {

enum class RowStyle : std::uint8_t {
  Rectangle,  // Every cell, with '-' for floor.
  Exact,      // Reads back as the same board, empty rows and columns included.
  Plain,      // As other programs expect it: no empty row first or last, unless it is played on.
  RunLength,  // Plain, then packed.
};

std::vector<std::string> writeRows(const Board& board, RowStyle style);

// A misprinted level comes out as it went in.
std::vector<std::string> writeRows(const CrateSetup& setup, RowStyle style);
TagLists tagListsOf(const CrateSetup& setup);
LockLists lockListsOf(const CrateSetup& setup);

}  // namespace nudge::crates
