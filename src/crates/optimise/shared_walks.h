#pragma once

#include "crates/optimise/guide.h"
#include "search/key_table.h"

namespace nudge::crates {

// The walks from many positions, most of which have the same crates as several others. A walk stops
// where one among the same crates has got to for less, so each floor is crossed about once.
class SharedWalks {
 public:
  SharedWalks(const Maze& maze, WorkMeter& meter);

  static std::size_t bytesForLayout(const Maze& maze) { return maze.size() * sizeof(Weight); }

  // Drops all earlier walks.
  void forget();
  // The same, and frees their memory.
  void release() {
    layouts_ = {};
    std::vector<Weight>().swap(lightest_);
  }
  std::size_t bytes() const {
    return 3 * lightest_.size() * sizeof(Weight) + layouts_.bytesWhileGrowing();
  }
  // For a walk that is to share nothing.
  std::uint64_t uniqueKey() const { return zobristKey(Kind::None, Spot::Wall) * (walk_ + 1); }

  // `weight` is what it has cost to get there, in a Guide's units and near to 0. The walk keeps to
  // the spots whose steps from the pusher and `onward` add up to `longest` at most.
  void spread(const SearchState& state, std::uint64_t layout, Spot pusher, int weight,
              const SpotMap<Distance>& onward, int longest);

  // By the last walk.
  bool reaches(Spot spot) const { return visits_[spot].walk == walk_; }
  std::uint32_t stepsTo(Spot spot) const { return visits_[spot].steps; }

 private:
  using Weight = std::int16_t;
  struct Visit {
    std::uint32_t walk = 0;
    std::uint32_t steps = 0;
  };

  const Maze& maze_;
  WorkMeter& meter_;
  KeyTable layouts_;
  std::vector<Weight> lightest_;  // For each layout and spot.
  SpotMap<Visit> visits_;
  std::uint32_t walk_ = 0;
  std::vector<Spot> queue_;
};

}  // namespace nudge::crates
