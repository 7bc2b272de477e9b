#pragma once

#include <algorithm>
#include <utility>

#include "crates/state/maze.h"
#include "crates/state/parameters.h"
#include "search/work_meter.h"

namespace nudge::crates {

// An index into the crates of a Maze.
using CrateIndex = std::uint16_t;

// A position in a Maze. Searches make and unmake moves on one state instead of copying it. A crate
// at Spot::Wall is off the board.
//
// The pusher is not part of it. Instead, findReachable() works out the region that a pusher on some
// spot can walk to. From then until a crate is moved, the state is said to be "explored".
//
// Every door is open until lock() shuts it. A locked door and its key are neither free nor crates.
// With the doors open a level is only easier, so the deadlock tests leave them open in their own
// states.
class SearchState {
 public:
  // What is done with it is charged to `meter`.
  SearchState(const Maze& maze, WorkMeter& meter);

  const Maze& maze() const { return *maze_; }
  WorkMeter& meter() const { return *meter_; }
  const std::vector<Spot>& crates() const { return crates_; }
  bool hasAllCrates() const { return std::ranges::find(crates_, Spot::Wall) == crates_.end(); }
  // The Zobrist key of the crates alone.
  std::uint64_t cratesKey() const { return key_; }
  // The same with the locks.
  std::uint64_t layoutKey() const { return key_ ^ locksKey_; }
  Locks locked() const { return locked_; }

  bool isFree(Spot spot) const { return marks_[spot] < kBarred; }
  bool hasCrate(Spot spot) const { return marks_[spot] == kTaken; }
  // The spot has to have a crate on it.
  CrateIndex crateAt(Spot spot) const { return crateAt_[spot]; }
  Kind kindAt(Spot spot) const { return maze_->kinds()[crateAt(spot)]; }

  Ways waysWithRoom(SearchMode mode, Spot crate) const {
    return maze_->waysWithRoom(mode, crate, [this](Spot spot) { return isFree(spot); });
  }

  void load(std::span<const Spot> crates);
  // The crates and the locks with which the maze begins.
  void loadStart();
  void clear();
  // Shuts just these locks. A crate may stand on a door or a key only while that lock is open.
  void lock(Locks locks) {
    if (locks != locked_) turnKeys(locks ^ locked_);
  }
  // Loads both in an order in which no crate is ever on a locked door.
  void load(std::span<const Spot> crates, Locks locks) {
    lock(locked_ & locks);
    load(crates);
    lock(locks);
  }
  void move(CrateIndex crate, Spot to) {
    const Kind kind = maze_->kinds()[crate];
    const Spot from = std::exchange(crates_[crate], to);
    if (from != Spot::Wall) {
      marks_[from] = 0;
      free_.flip(maze_->bitOf(from));
      key_ ^= zobristKey(kind, from);
    }
    if (to != Spot::Wall) {
      marks_[to] = kTaken;
      free_.flip(maze_->bitOf(to));
      crateAt_[to] = crate;
      key_ ^= zobristKey(kind, to);
    }
  }

  // It takes every key that the pusher can walk to, since an open door never does harm.
  void findReachable(Spot pusher) {
    flood(pusher);
    while (locked_ != Locks::None && takeKeyInReach()) flood(pusher);
  }
  // The functions in this group need an explored state.
  bool reaches(Spot spot) const {
    return flooded_ ? region_.has(maze_->bitOf(spot)) : marks_[spot] - base_ < kBarred - base_;
  }
  // The directions from a spot to those of its neighbours that the pusher reaches.
  Ways sidesReached(Spot spot) const {
    if (!flooded_) return maze_->waysTo(spot, [this](Spot side) { return reaches(side); });
    return maze_->waysTo(spot, [this](Spot side) { return region_.has(maze_->bitOf(side)); });
  }
  // The directions in which the pusher can move this crate at once.
  Ways waysToMove(SearchMode mode, Spot crate) const {
    return stancesFor(mode, sidesReached(crate)) & waysWithRoom(mode, crate);
  }
  std::size_t reachableCount() const { return reachedCount_; }
  bool reachesAllBut(std::size_t crates) const {
    return reachedCount_ + crates + 1 == maze_->size();
  }
  // Of free floor, the pusher's included.
  std::size_t countRegions();
  // The lowest spot of the pusher's region. Two positions that differ only by a walk have the same
  // one, and so the same key.
  Spot normalisedPusher() const { return normalisedPusher_; }
  std::uint64_t key() const { return layoutKey() ^ zobristKey(Kind::None, normalisedPusher_); }

  // Explores the state more slowly than findReachable(), and also measures the walk to each spot
  // for stepsTo(), nearestFirst() and appendWalk(). It takes no key.
  void measureWalks(Spot pusher);
  std::uint32_t stepsTo(Spot spot) const { return marks_[spot] - base_; }
  std::span<const Spot> nearestFirst() const { return std::span(queue_).first(reachedCount_); }
  void appendWalk(Spot to, Moves& moves) const;
  // It stops as soon as it gets there, which it has to, and leaves the state unexplored. `to` may
  // be a key.
  std::uint32_t stepsBetween(Spot from, Spot to);
  // The reached spot from which a key that is still there is nearest. Wall if there is none.
  Spot nearestBeside(const Maze::Keyhole& keyhole) const;
  // Walks from that spot's side onto the key, and leaves it lying.
  void appendWalkToKey(const Maze::Keyhole& keyhole, Moves& moves) const;

 private:
  static constexpr std::uint32_t kTaken = UINT32_MAX;       // By a crate.
  static constexpr std::uint32_t kBarred = UINT32_MAX - 1;  // A wall, a locked door or its key.

  void flood(Spot pusher);
  void beginWalks(Spot pusher);
  bool takeKeyInReach();
  void turnKeys(Locks locks);
  template <std::size_t kWays>
  void spread();

  const Maze* maze_;
  WorkMeter* meter_;
  std::vector<Spot> crates_;
  SpotMap<std::uint32_t> marks_;  // Distances from `base_`; lower values are from earlier walks.
  SpotMap<CrateIndex> crateAt_;
  std::vector<Spot> queue_;
  Bitboard free_;
  Bitboard region_;
  bool flooded_ = false;  // Whether the region is in `region_` rather than in the marks.
  std::size_t reachedCount_ = 0;
  Spot normalisedPusher_ = Spot::Wall;
  std::uint32_t base_ = 1;
  std::uint32_t nextBase_ = 1;
  std::uint64_t key_ = 0;
  std::uint64_t locksKey_ = 0;
  Locks locked_ = Locks::None;
  std::vector<CrateIndex> loading_;
};

// Makes the push in the state, and appends it to the moves with the shortest walk before it.
void appendPush(SearchState& state, Spot pusher, Push push, Moves& moves);

}  // namespace nudge::crates
