#pragma once

#include "crates/formats/text_titles.h"
#include "puzzle/allowance.h"
#include "puzzle/replayer.h"

// Finding the saved games among the lines that follow a board.
namespace nudge::crates {

// Counts all that may be games. It comes first, as telling them from words takes replaying them.
void takeMovesIn(Gap gap, Allowance& allowance);

// Promotes the lines that hold games for the replayer's level to Moves. After the last board there
// is no next title that they could be.
void markMoves(Gap gap, Replayer& replayer, bool lastGap);

struct PlacedGame {
  SavedGame game;
  std::string_view moves;  // Where they stand in the text.
};

// Takes the games out of a level's marked lines, in their order, and leaves the level's own notes.
std::vector<PlacedGame> takeGames(Gap lines, Replayer& replayer);

// The games in a text without a board, as on the clipboard or in a .sol file. If none stands out,
// the whole text is given as one, so that replaying it tells what is wrong.
std::vector<SavedGame> readGames(std::string_view text, const Setup& setup);

}  // namespace nudge::crates
