#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "crates/game/crate_setup.h"
#include "crates/notation/tag_lists.h"

namespace nudge::crates {

// One row of a board in a file, or several joined by '|'; it may be run-length encoded.
struct BoardLine {
  std::string_view text;
  int number = 0;
};

// What a file says about one board, whatever its format.
struct BoardSource {
  std::vector<BoardLine> lines;
  int firstLine = 0;
  std::optional<Tiling> tiling;  // If neither the file nor the user says, the text decides.
  TagLists tags;
  int tagLine = 0;
  LockLists locks;
  int lockLine = 0;
};

// Takes all the boards of a file together, since the limit on cells and the guess at hexagons both
// depend on the whole. Throws InputError beyond that limit.
std::vector<std::shared_ptr<const CrateSetup>> readBoards(const std::vector<BoardSource>& sources);

// One board from rows separated by line ends or '|'. Throws InputError if it is misprinted.
Board parseBoard(std::string_view text, Tiling tiling = Tiling::Square);

}  // namespace nudge::crates
