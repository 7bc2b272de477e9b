#pragma once

#include "ice/rules/events.h"
#include "puzzle/aids/themed_search.h"

namespace nudge::ice {

// A mechanic that a level can be built around.
struct Theme {
  std::string_view name;
  std::optional<EventKind> sign;  // A level needs the mechanic if it cannot be won without this.
  void (*add)(Board&, Dice&);     // Puts one more of it somewhere.
};

// The first is the entrance, which replaces the nests and is only for those who ask for it.
const ThemeList<Theme>& themes();

// A cell with bare ice and nothing on it, if a few tries find one; otherwise any.
Point spareCell(const Board& board, Dice& dice);
void addPenguinWithNest(Board& board, Dice& dice);

}  // namespace nudge::ice
