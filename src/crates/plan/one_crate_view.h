#pragma once

#include "crates/rules/position.h"

namespace nudge::crates {

// A position as seen while one crate is on its way: that crate's original cell is open, and
// everything else stays where it is. Pushes and pulls differ only in where the pusher stands.
class OneCrateView {
 public:
  OneCrateView(const Position& position, Cell origin)
      : position_(position),
        grid_(position.grid()),
        origin_(origin),
        pulls_(position.level().reversed()),
        hasPlainRoom_(!pulls_ && !position.hasKeysLeft()) {}

  const Position& position() const { return position_; }
  const Grid& grid() const { return grid_; }
  Cell origin() const { return origin_; }

  bool pulls() const { return pulls_; }
  // Whether hasRoom() only asks that the cells before and behind the crate be open.
  bool hasPlainRoom() const { return hasPlainRoom_; }

  bool isOpen(Cell cell) const { return position_.isFree(cell) || cell == origin_; }

  // The side of the crate on which the pusher stands to move it in `direction`, and on which it
  // is left afterwards.
  Direction sideFor(Direction direction) const { return pulls_ ? direction : opposite(direction); }
  Cell stanceFor(Cell crate, Direction direction) const {
    return grid_.next(crate, sideFor(direction));
  }

  // Whether there is room for the move, if the pusher can get to its stance.
  bool hasRoom(Cell crate, Direction direction) const {
    const Cell to = grid_.next(crate, direction);
    return isOpen(to) && !position_.hasKey(to) && isOpen(stanceFor(pulls_ ? to : crate, direction));
  }

 private:
  const Position& position_;
  Grid grid_;
  Cell origin_;
  bool pulls_;
  bool hasPlainRoom_;
};

}  // namespace nudge::crates
