#include "crates/state/search_state.h"

#include <algorithm>
#include <stdexcept>

namespace nudge::crates {

SearchState::SearchState(const Maze& maze, WorkMeter& meter)
    : maze_(&maze),
      meter_(&meter),
      crates_(maze.crates().size()),
      marks_(maze.size()),
      crateAt_(maze.size()),
      queue_(maze.size()),
      loading_(crates_.size()) {
  marks_[Spot::Wall] = kBarred;
  for (const Spot spot : maze.spots()) free_.flip(maze.bitOf(spot));
}

void SearchState::clear() {
  for (std::size_t crate = 0; crate < crates_.size(); ++crate)
    move(static_cast<CrateIndex>(crate), Spot::Wall);
}

void SearchState::load(std::span<const Spot> crates) {
  std::size_t count = 0;
  for (std::size_t crate = 0; crate < crates.size(); ++crate) {
    loading_[count] = static_cast<CrateIndex>(crate);
    count += crates_[crate] != crates[crate];
  }
  // One crate may have to go where another still stands.
  for (const CrateIndex crate : std::span(loading_).first(count)) move(crate, Spot::Wall);
  for (const CrateIndex crate : std::span(loading_).first(count)) move(crate, crates[crate]);
}

void SearchState::loadStart() { load(maze_->crates(), maze_->locks()); }

void SearchState::turnKeys(Locks locks) {
  const auto turn = [this](Spot spot) {
    if (spot == Spot::Wall) return;
    marks_[spot] = marks_[spot] == kBarred ? 0 : kBarred;
    free_.flip(maze_->bitOf(spot));
  };
  for (const Maze::Keyhole& keyhole : maze_->keyholes()) {
    if ((keyhole.lock & locks) == Locks::None) continue;
    turn(keyhole.key);
    std::ranges::for_each(keyhole.doors, turn);
    locksKey_ ^= zobristKey(keyhole.lock);
  }
  locked_ = locked_ ^ locks;
}

bool SearchState::takeKeyInReach() {
  const auto keyhole = std::ranges::find_if(maze_->keyholes(), [this](const Maze::Keyhole& one) {
    return (one.lock & locked_) != Locks::None && !sidesReached(one.key).empty();
  });
  if (keyhole == maze_->keyholes().end()) return false;
  turnKeys(keyhole->lock);
  return true;
}

// The work counted is the same either way, so that the processor has no say in what is found.
void SearchState::flood(Spot pusher) {
  const std::optional<Bitboard::Rows>& rows = maze_->bitboardRows();
  if (!rows && maze_->neighbourBits().empty()) {
    measureWalks(pusher);
  } else {
    const Bitboard::Bit seed = maze_->bitOf(pusher);
    const Bitboard::Extent extent = rows ? region_.flood(free_, seed, *rows)
                                         : region_.floodSmall(free_, seed, maze_->neighbourBits());
    flooded_ = true;
    reachedCount_ = extent.count;
    normalisedPusher_ = maze_->spotOf(extent.first);
  }
  meter_->charge(kParameters.cost.reachableRegion.of(reachedCount_));
}

std::size_t SearchState::countRegions() {
  if (reachesAllBut(crates_.size())) return 1;
  std::size_t regions = 1;
  if (flooded_ && maze_->bitboardRows()) {
    regions += free_.countPartsBesides(region_, *maze_->bitboardRows());
  } else {
    Flood<Spot> counted(maze_->size());
    const auto isShutOff = [this](Spot spot) { return isFree(spot) && !reaches(spot); };
    for (const Spot seed : maze_->spots()) {
      if (!isShutOff(seed) || !counted.add(seed)) continue;
      ++regions;
      counted.spread(*maze_, isShutOff);
    }
  }
  meter_->charge(kParameters.cost.regionCount.of(regions));
  return regions;
}

void SearchState::beginWalks(Spot pusher) {
  flooded_ = false;
  base_ = nextBase_;
  if (base_ > kBarred - 2 * Maze::kMostSpots) {
    for (const Spot spot : maze_->spots()) marks_[spot] = isFree(spot) ? 0 : marks_[spot];
    base_ = 1;
  }
  marks_[pusher] = base_;
  queue_[0] = pusher;
}

std::uint32_t SearchState::stepsBetween(Spot from, Spot to) {
  if (from == to) return 0;
  beginWalks(from);
  nextBase_ = base_ + static_cast<std::uint32_t>(maze_->size());
  for (std::size_t head = 0, tail = 1; head < tail; ++head) {
    const Spot spot = queue_[head];
    for (const Direction way : maze_->directions()) {
      const Spot next = maze_->next(spot, way);
      if (next == to) {
        meter_->charge(tail);
        return stepsTo(spot) + 1;
      }
      if (marks_[next] < base_) marks_[queue_[tail++] = next] = marks_[spot] + 1;
    }
  }
  throw std::logic_error("a course has a walk that cannot be made");
}

void SearchState::measureWalks(Spot pusher) {
  beginWalks(pusher);
  withWayCount(*maze_, [this](auto ways) { spread<ways()>(); });
  nextBase_ = base_ + static_cast<std::uint32_t>(reachedCount_);
}

template <std::size_t kWays>
void SearchState::spread() {
  const std::uint32_t base = base_;
  const Maze& maze = *maze_;
  std::size_t tail = 1;
  Spot first = queue_[0];
  for (std::size_t head = 0; head < tail; ++head) {
    const Spot spot = queue_[head];
    const std::uint32_t mark = marks_[spot] + 1;
    first = std::min(first, spot);
    for (std::size_t way = 0; way < kWays; ++way) {
      const Spot next = maze.next(spot, kDirections[way]);
      if (marks_[next] >= base) continue;
      marks_[next] = mark;
      queue_[tail++] = next;
    }
  }
  reachedCount_ = tail;
  normalisedPusher_ = first;
}

void SearchState::appendWalk(Spot to, Moves& moves) const {
  const std::size_t first = moves.size();
  moves.resize(first + stepsTo(to));
  Direction back{};
  for (std::uint32_t steps = stepsTo(to); steps-- > 0; to = maze_->next(to, back)) {
    for (std::size_t tried = 0; marks_[maze_->next(to, back)] != base_ + steps; ++tried)
      back = static_cast<Direction>(tried);
    moves[first + steps] = Step(Step::Kind::Walk, opposite(back)).move();
  }
}

Spot SearchState::nearestBeside(const Maze::Keyhole& keyhole) const {
  Spot nearest = Spot::Wall;
  if ((keyhole.lock & locked_) == Locks::None) return nearest;
  for (const Direction way : sidesReached(keyhole.key)) {
    const Spot side = maze_->next(keyhole.key, way);
    if (nearest == Spot::Wall || stepsTo(side) < stepsTo(nearest)) nearest = side;
  }
  return nearest;
}

void SearchState::appendWalkToKey(const Maze::Keyhole& keyhole, Moves& moves) const {
  const Spot side = nearestBeside(keyhole);
  appendWalk(side, moves);
  const Ways onto = maze_->waysTo(side, [&](Spot next) { return next == keyhole.key; });
  moves.push_back(Step(Step::Kind::Walk, onto.first()).move());
}

void appendPush(SearchState& state, Spot pusher, Push push, Moves& moves) {
  const Spot stance = state.maze().stance(SearchMode::Push, push.from, push.direction);
  if (stance != pusher) {
    state.measureWalks(pusher);
    state.appendWalk(stance, moves);
  }
  moves.push_back(Step(Step::Kind::Push, push.direction).move());
  state.move(state.crateAt(push.from), state.maze().next(push.from, push.direction));
}

}  // namespace nudge::crates
