#pragma once

#include <string>
#include <string_view>

#include "crates/rules/position.h"
#include "puzzle/notation.h"

// Move strings: a letter a step, in upper case where it moves a crate; [jumps]; {changes of
// pusher}; and * at the present position.
namespace nudge::crates {

PlayMode modeOfMoves(std::string_view text);

// Throws InputError for text that is not a move string or is beyond the limits. In forward play
// the rules decide what pushes, because many programs write every letter in lower case.
ParsedMoves readMoves(Position position, std::string_view text);
// Whether the moves are legal and win. It keeps none of them, and so suits games of millions.
bool movesWin(Position position, std::string_view text);

// The length of the text with its runs written out, or 0 if readMoves would refuse to unpack them.
std::size_t unpackedLengthOfMoves(std::string_view text);

// The letters of a shortest way between two cells. It stays on the board if it can, because some
// programs stop a cursor at the edge.
std::string cursorPath(Tiling tiling, Area board, Point from, Point to);

std::string writeSteps(const Grid& grid, Cell pusher, MoveSpan moves);

// The steps as text. A reverse game gets the opening jump by which it is recognised.
std::string writeMoves(const Position& before, MoveSpan moves);

}  // namespace nudge::crates
