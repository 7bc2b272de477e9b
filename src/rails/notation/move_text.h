#pragma once

#include "puzzle/notation.h"
#include "rails/rules/level.h"

// Moves are written either as the layout that they lead to, {"board": …, "semaphores": …}, or one
// by one: "3,1=9" lays the piece with that code at X,Y, "3,1=0" erases, and "3,1=S" places or takes
// away a semaphore.
namespace nudge::rails {

// Takes either form. Throws InputError if the text is neither.
ParsedMoves readMoves(const Level& level, const Layout& from, std::string_view text);

std::string writeLayout(const Level& level, const Layout& layout);
std::string writeChanges(const Level& level, MoveSpan moves);

// "Lay a curve" and then `place`, such as "here". `before` is the layout that the move starts from.
std::string describeChange(const Layout& before, Move move, std::string_view place);

}  // namespace nudge::rails
