#include "crates/state/search_state.h"

#include <algorithm>

namespace nudge::crates {

SearchState::SearchState(const Maze& maze, WorkMeter& meter)
    : maze_(&maze),
      meter_(&meter),
      crates_(maze.crates().size()),
      marks_(maze.size()),
      crateAt_(maze.size()),
      queue_(maze.size()),
      loading_(crates_.size()) {
  marks_[Spot::Wall] = kTaken;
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

// The work counted is the same either way, so that the processor has no say in what is found.
void SearchState::findReachable(Spot pusher) {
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

void SearchState::measureWalks(Spot pusher) {
  flooded_ = false;
  base_ = nextBase_;
  if (base_ > kTaken - 2 * Maze::kMostSpots) {
    for (const Spot spot : maze_->spots()) marks_[spot] = isFree(spot) ? 0 : kTaken;
    base_ = 1;
  }
  marks_[pusher] = base_;
  queue_[0] = pusher;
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

Moves movesOf(const Maze& maze, const Pushes& pushes, WorkMeter& meter) {
  SearchState state(maze, meter);
  state.load(maze.crates());
  return playPushes(state, maze.pushers().front(), pushes);
}

Moves playPushes(SearchState& state, Spot pusher, std::span<const Push> pushes) {
  const Maze& maze = state.maze();
  Moves moves;
  for (const Push push : pushes) {
    const Spot stance = maze.stance(SearchMode::Push, push.from, push.direction);
    if (stance != pusher) {
      state.measureWalks(pusher);
      state.appendWalk(stance, moves);
    }
    moves.push_back(Step(Step::Kind::Push, push.direction).move());
    state.move(state.crateAt(push.from), maze.next(push.from, push.direction));
    pusher = push.from;
  }
  return moves;
}

Pushes pushesIn(const Maze& maze, const Position& position, MoveSpan moves) {
  Pushes pushes;
  Effect effect{.pusherTo = position.pusher()};
  for (const Move move : moves) {
    effect = effectOf(position.grid(), effect.pusherTo, Step(move));
    if (Step(move).movesCrate())
      pushes.push_back({maze.spotOf(effect.crateFrom), Step(move).direction()});
  }
  return pushes;
}

Pushes undoing(const Maze& maze, const Pushes& pulls) {
  Pushes pushes(pulls.size());
  std::ranges::transform(pulls, pushes.rbegin(), [&](Push pull) {
    return Push{maze.next(pull.from, pull.direction), opposite(pull.direction)};
  });
  return pushes;
}

}  // namespace nudge::crates
