#include "rails/rules/position.h"

namespace nudge::rails {

Board Position::toBoard() const {
  Board board = level->board();
  for (const Cell cell : level->cells()) {
    Tile& tile = board[level->grid().pointOf(cell)];
    if (isLaid(cell)) tile = Tile::rail(layout.pieces[cell]);
    if (layout.hasSemaphore(cell)) tile.device = Device::Semaphore;
  }
  board.pieces = piecesLeft();
  board.semaphores -= level->semaphoresIn(layout);
  return board;
}

}  // namespace nudge::rails
