#pragma once

#include <vector>

#include "crates/rules/board.h"
#include "puzzle/setup.h"

namespace nudge::crates {

// The part of a playable board that never changes. For reverse play, crates and goals have
// changed places.
class Level {
 public:
  // Throws InputError if the board has a fault, or has keys and is to be played in reverse.
  Level(const Board& board, PlayMode mode);

  const Board& start() const { return start_; }
  const Grid& grid() const { return grid_; }
  bool reversed() const { return mode_ == PlayMode::Reverse; }
  bool tagged() const { return tagged_; }
  const std::vector<Cell>& pushers() const { return pushers_; }
  const std::vector<Cell>& crates() const { return crates_; }  // Without decoration.

  struct Keyhole {
    Lock lock;
    Cell key;
    std::vector<Cell> doors;
  };
  const std::vector<Keyhole>& keyholes() const { return keyholes_; }

  bool isInside(Cell cell) const { return cellInfo_[cell].inside; }
  bool isGoal(Cell cell) const { return cellInfo_[cell].goal; }
  Tag goalTag(Cell cell) const { return cellInfo_[cell].tag; }
  bool accepts(Cell cell, Tag crate) const { return isGoal(cell) && goalTag(cell) == crate; }

 private:
  struct CellInfo {
    Tag tag = Tag::None;
    bool goal = false;
    bool inside = false;
  };

  Board start_;
  Grid grid_;
  PlayMode mode_;
  bool tagged_;
  CellMap<CellInfo> cellInfo_;
  std::vector<Cell> pushers_;
  std::vector<Cell> crates_;
  std::vector<Keyhole> keyholes_;
};

}  // namespace nudge::crates
