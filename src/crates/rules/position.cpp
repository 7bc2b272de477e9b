#include "crates/rules/position.h"

#include <algorithm>

namespace nudge::crates {

Position::Position(std::shared_ptr<const Level> level)
    : level_(std::move(level)),
      contents_(grid().cellCount(), kWallBit),
      crateTags_(level_->tagged() ? grid().cellCount() : 0),
      pusher_(level_->pushers().front()),
      idlePushers_(level_->pushers().begin() + 1, level_->pushers().end()) {
  const Board& start = level_->start();
  for (const Point p : start.points()) {
    const Cell cell = grid().cellAt(p);
    if (!start[p].isWall()) contents_[cell] = start[p].hasCrate() ? kCrateBit : 0;
    if (level_->tagged()) crateTags_[cell] = start[p].crateTag;
  }
  for (const Cell cell : idlePushers_) contents_[cell] |= kIdlePusherBit;
  for (const Level::Keyhole& keyhole : level_->keyholes()) turnKey(keyhole.key);
  for (const Cell cell : level_->crates()) misplaced_ += !level_->accepts(cell, crateTag(cell));
}

Step Position::stepToward(Direction direction) const {
  const Cell held = grid().next(pusher_, level_->reversed() ? opposite(direction) : direction);
  return {hasCrate(held) ? crateStepKind() : Step::Kind::Walk, direction};
}

std::optional<Why> Position::objectionTo(Step step) const {
  if (step.isLeap()) return objectionToLeap(step);
  if (step.movesCrate() && step.kind() != crateStepKind()) return Why::WrongKindOfStep;
  if (hasCrate(pusher_) || (step.movesCrate() && anyPusherOnCrate())) {
    return Why::PusherOnCrate;
  }
  const Cell ahead = grid().next(pusher_, step.direction());
  if (ahead == Cell::None) return Why::NoSuchSide;
  if (isLockedDoor(ahead)) return Why::DoorLocked;
  if (isWall(ahead)) return Why::WallInTheWay;
  if (hasIdlePusher(ahead)) return Why::PusherInTheWay;
  if (hasCrate(ahead) && step.kind() != Step::Kind::Push) return Why::CrateInTheWay;
  if (!step.movesCrate()) return std::nullopt;

  const Effect effect = effectOf(grid(), pusher_, step);
  if (!hasCrate(effect.crateFrom)) return Why::NoCrate;
  if (isLockedDoor(effect.crateTo)) return Why::CrateAgainstDoor;
  if (hasKey(effect.crateTo)) return Why::CrateOntoKey;
  if (isWall(effect.crateTo)) return Why::CrateAgainstWall;
  if (hasCrate(effect.crateTo)) return Why::CrateAgainstCrate;
  if (hasIdlePusher(effect.crateTo)) return Why::CrateAgainstPusher;
  return std::nullopt;
}

std::optional<Why> Position::objectionToLeap(Step step) const {
  const Cell target = step.otherEnd(pusher_);
  if (step.kind() == Step::Kind::Switch) {
    if (!hasIdlePusher(target)) return Why::NoOtherPusher;
  } else if (!mayJump()) {
    return Why::TooLateToJump;
  } else if (target == pusher_) {
    return Why::JumpOnTheSpot;
  } else if (!isFree(target) || !level_->isInside(target)) {
    return Why::JumpOffFloor;
  }
  return std::nullopt;
}

bool Position::anyPusherOnCrate() const {
  const auto onCrate = [this](Cell cell) { return hasCrate(cell); };
  return mayJump() && (onCrate(pusher_) || std::ranges::any_of(idlePushers_, onCrate));
}

void Position::apply(Step step) {
  score_ = score_ + perform(step);
  if (!hasKey(pusher_)) return;
  turnKey(pusher_);
  pickups_.push_back(score_.moves);
}

void Position::revert(Step step) {
  if (!pickups_.empty() && pickups_.back() == score_.moves && !step.isLeap()) {
    turnKey(pusher_);
    pickups_.pop_back();
  }
  score_ = score_ - perform(step.inverse());
}

// Takes the key and its doors away, or puts them there.
void Position::turnKey(Cell key) {
  contents_[key] ^= kKeyBit;
  for (const Cell door : std::ranges::find(level_->keyholes(), key, &Level::Keyhole::key)->doors)
    contents_[door] ^= kWallBit | kDoorBit;
}

Score Position::perform(Step step) {
  const Effect effect = effectOf(grid(), pusher_, step);
  pusher_ = effect.pusherTo;
  if (step.movesCrate()) {
    moveCrate(effect.crateFrom, effect.crateTo);
    return {1, 1};
  }
  if (step.kind() == Step::Kind::Walk) return {1, 0};
  if (step.kind() == Step::Kind::Jump)
    return {static_cast<std::uint32_t>(grid().stepsBetween(effect.pusherFrom, pusher_))};
  contents_[effect.pusherFrom] ^= kIdlePusherBit;
  contents_[effect.pusherTo] ^= kIdlePusherBit;
  *std::ranges::find(idlePushers_, effect.pusherTo) = effect.pusherFrom;
  return {};
}

void Position::moveCrate(Cell from, Cell to) {
  const Tag tag = crateTag(from);
  contents_[from] ^= kCrateBit;
  contents_[to] ^= kCrateBit;
  if (level_->tagged()) std::swap(crateTags_[from], crateTags_[to]);
  misplaced_ += level_->accepts(from, tag) - level_->accepts(to, tag);
}

void Position::removeCrate(Cell cell) {
  contents_[cell] ^= kCrateBit;
  misplaced_ -= level_->accepts(cell, crateTag(cell)) ? 0 : 1;
  if (level_->tagged()) crateTags_[cell] = Tag::None;
}

std::vector<Cell> Position::cratesInPlay() const {
  std::vector<Cell> crates;
  for (std::size_t index = 0; index < contents_.size(); ++index) {
    const auto cell = static_cast<Cell>(index);
    if (hasCrate(cell) && level_->isInside(cell)) crates.push_back(cell);
  }
  return crates;
}

CellMap<bool> Position::walkableCells() const {
  return grid().flood({pusher_}, [this](Cell cell) { return isFree(cell); });
}

// A level that starts solved asks for at least one push.
bool Position::solved() const {
  return misplaced_ == 0 && score_.pushes > 0 && (!level_->reversed() || pushersAreBack());
}

// Without this, a reverse win could not be played forward.
bool Position::pushersAreBack() const {
  if (idlePushers_.empty()) return walkableCells()[level_->pushers()[0]];
  return std::ranges::all_of(level_->pushers(),
                             [this](Cell home) { return home == pusher_ || hasIdlePusher(home); });
}

Board Position::toBoard() const {
  Board board = level_->start();
  for (const Point p : board.points()) {
    const Cell cell = grid().cellAt(p);
    if (board[p].lock != Lock::None && !hasKey(cell) && !isLockedDoor(cell)) board[p] = kFloor;
    const bool hasPusher = cell == pusher_ || hasIdlePusher(cell);
    board[p].piece = hasCrate(cell) ? Piece::Crate : hasPusher ? Piece::Pusher : Piece::None;
    board[p].crateTag = crateTag(cell);
  }
  return board;
}

std::vector<Effect> effectsOf(const Position& position, MoveSpan moves) {
  std::vector<Effect> effects;
  Cell pusher = position.pusher();
  for (const Move move : moves)
    pusher = effects.emplace_back(effectOf(position.grid(), pusher, Step(move))).pusherTo;
  return effects;
}

bool areLegal(Position position, MoveSpan moves) {
  for (const Move move : moves) {
    if (position.objectionTo(Step(move))) return false;
    position.apply(Step(move));
  }
  return true;
}

Position without(Position position, std::span<const Cell> crates) {
  for (const Cell crate : crates) position.removeCrate(crate);
  return position;
}

Position after(Position position, MoveSpan moves) {
  for (const Move move : moves) position.apply(Step(move));
  return position;
}

}  // namespace nudge::crates
