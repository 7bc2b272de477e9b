#pragma once

#include <memory>

#include "rails/rules/level.h"

namespace nudge::rails {

// A level and the track that is on it. A copy can be given to another thread.
struct Position {
  explicit Position(std::shared_ptr<const Level> shared)
      : level(std::move(shared)), layout(level->bare()) {}

  std::uint32_t piecesLeft() const { return level->board().pieces - level->piecesIn(layout); }
  bool isLaid(Cell cell) const {
    return level->isBuildable(cell) && layout.pieces[cell] != Piece::None;
  }

  // What the player has laid becomes part of the level.
  Board toBoard() const {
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

  std::shared_ptr<const Level> level;
  Layout layout;
};

}  // namespace nudge::rails
