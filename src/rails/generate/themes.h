#pragma once

#include "puzzle/aids/themed_search.h"
#include "rails/rules/board.h"

namespace nudge::rails {

// A mechanism that a level can be built around. It matters if the level without it takes another
// number of pieces.
struct Theme {
  std::string_view name;
  void (*add)(Board&, Dice&);
  void (*remove)(Board&);
};

const ThemeList<Theme>& themes();

Piece anyJunction(Dice& dice);

// An empty cell, if a few tries find one.
Point spareCell(const Board& board, Dice& dice);
void addCar(Board& board, Dice& dice, CarKind kind);
void addEngine(Board& board, Dice& dice, CarKind kind);

}  // namespace nudge::rails
