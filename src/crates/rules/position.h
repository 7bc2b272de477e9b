#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "crates/rules/level.h"
#include "crates/rules/step.h"
#include "puzzle/reason.h"

namespace nudge::crates {

// Which cells a step takes the active pusher and a crate between.
struct Effect {
  Cell pusherFrom = Cell::None;
  Cell pusherTo = Cell::None;
  Cell crateFrom = Cell::None;
  Cell crateTo = Cell::None;
};

inline Effect effectOf(const Grid& grid, Cell pusher, Step step) {
  if (step.isLeap()) return {pusher, step.otherEnd(pusher)};
  const Direction direction = step.direction();
  const Cell ahead = grid.next(pusher, direction);
  if (step.kind() == Step::Kind::Push) return {pusher, ahead, ahead, grid.next(ahead, direction)};
  if (step.kind() == Step::Kind::Walk) return {pusher, ahead};
  return {pusher, ahead, grid.next(pusher, opposite(direction)), pusher};
}

// Where the pieces of a level stand, and the rules that move them.
class Position {
 public:
  explicit Position(std::shared_ptr<const Level> level);

  const Level& level() const { return *level_; }
  const Grid& grid() const { return level_->grid(); }
  Score score() const { return score_; }

  // The active pusher blocks nothing: its own cell is free.
  Cell pusher() const { return pusher_; }
  const std::vector<Cell>& idlePushers() const { return idlePushers_; }
  bool isFree(Cell cell) const { return (contents_[cell] & ~kKeyBit) == 0; }
  // A key that is still to be picked up. Its cell is free for a pusher, but not for a crate.
  bool hasKey(Cell cell) const { return (contents_[cell] & kKeyBit) != 0; }
  // A locked door counts as a wall too.
  bool isLockedDoor(Cell cell) const { return (contents_[cell] & kDoorBit) != 0; }
  bool hasKeysLeft() const { return pickups_.size() < level_->keyholes().size(); }
  bool isWall(Cell cell) const { return (contents_[cell] & kWallBit) != 0; }
  bool hasCrate(Cell cell) const { return (contents_[cell] & kCrateBit) != 0; }
  bool hasIdlePusher(Cell cell) const { return (contents_[cell] & kIdlePusherBit) != 0; }
  // The crates inside the walls, in reading order.
  std::vector<Cell> cratesInPlay() const;
  // By the active pusher, with every door as it is now.
  CellMap<bool> walkableCells() const;
  Tag crateTag(Cell cell) const { return level_->tagged() ? crateTags_[cell] : Tag::None; }

  bool isHome(Cell cell) const { return hasCrate(cell) && level_->accepts(cell, crateTag(cell)); }

  // A push, or in reverse play a pull.
  Step::Kind crateStepKind() const {
    return level_->reversed() ? Step::Kind::Pull : Step::Kind::Push;
  }
  bool mayJump() const { return level_->reversed() && score_.pushes == 0; }

  // Reverse play can start so, and nothing can be pulled until that pusher has jumped off.
  bool anyPusherOnCrate() const;

  // The step that a key in this direction means: it moves a crate whenever there is one to move.
  Step stepToward(Direction direction) const;

  // Nothing if the step is legal.
  std::optional<Why> objectionTo(Step step) const;

  void apply(Step step);
  void revert(Step step);

  // For asking what would be possible without the crate.
  void removeCrate(Cell cell);

  bool solved() const;
  Board toBoard() const;

 private:
  static constexpr std::uint8_t kWallBit = 1;
  static constexpr std::uint8_t kCrateBit = 2;
  static constexpr std::uint8_t kIdlePusherBit = 4;
  static constexpr std::uint8_t kKeyBit = 8;
  static constexpr std::uint8_t kDoorBit = 16;

  std::optional<Why> objectionToLeap(Step step) const;

  bool pushersAreBack() const;
  Score perform(Step step);
  void moveCrate(Cell from, Cell to);
  void turnKey(Cell key);

  std::shared_ptr<const Level> level_;
  CellMap<std::uint8_t> contents_;
  CellMap<Tag> crateTags_;  // Empty unless the level has tags.
  Cell pusher_;
  std::vector<Cell> idlePushers_;
  std::vector<std::uint32_t> pickups_;  // The number of moves made when each key was picked up.
  int misplaced_ = 0;
  Score score_;
};

std::vector<Effect> effectsOf(const Position& position, MoveSpan moves);
bool areLegal(Position position, MoveSpan moves);
// The moves have to be legal.
Position after(Position position, MoveSpan moves);
// For asking what would be possible without these crates.
Position without(Position position, std::span<const Cell> crates);

}  // namespace nudge::crates
