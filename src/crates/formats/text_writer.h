#pragma once

#include "puzzle/puzzle.h"

namespace nudge::crates {

// Writes .sok, and the same with titles behind ';' for the other text endings.
Written writeText(const Collection& collection, const WriteOptions& options);

// Written::losses for a format that has no place for the comments behind "::".
std::vector<std::string> lossOfHiddenComments(const Collection& collection,
                                              std::string_view ending);

struct TitleStyle {
  enum class Place : std::uint8_t { LineAbove, LineBelow, PropertyAbove, PropertyBelow };

  Place place = Place::LineAbove;
  bool isComment = false;
  bool hasAuthorAbove = false;  // Between a title above and the board.
};

// Parts to add to a file that is already there. Each begins with a blank line.
std::string textOfLevels(std::span<const LevelRecord> levels, std::size_t firstNumber,
                         TitleStyle titles, bool namesSquares);
std::string textOfGame(const SavedGame& game, const Setup& setup);

std::string wrappedMoves(std::string_view moves);

}  // namespace nudge::crates
