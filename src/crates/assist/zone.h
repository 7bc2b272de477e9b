#pragma once

#include "crates/state/maze.h"
#include "puzzle/answer.h"
#include "search/budget.h"

namespace nudge::crates {

// An easier version of a maze, with few positions. Inside a small zone it is exact. Of each part of
// the floor outside, it only knows how many crates are there: they are never in the way, and can be
// pushed into the zone wherever there is room to. So what is impossible here is so in the maze.
class Zone {
 public:
  static constexpr std::size_t kMostParts = 8;
  static constexpr std::size_t kMostSpots = 64 - kMostParts;

  // No crate is moved to or from a spot that is not `live`.
  Zone(const Maze& maze, std::span<const Spot> spots, const SpotMap<bool>& live);

  // Breadth first from both ends, for the first pusher. All crates count as alike.
  Verdict search(SearchMode mode, std::size_t mostPositions, Budget& budget) const;

 private:
  // First the spots of the zone, and then the parts outside it.
  enum class Place : std::uint8_t { None = UINT8_MAX };
  using Places = std::uint64_t;  // A bit for each.

  struct State {
    Places crates = 0;
    std::array<std::uint16_t, kMostParts> outside{};
    Places region = 0;  // The pusher's.

    friend bool operator==(const State&, const State&) = default;
  };

  // A push or a pull.
  struct Shift {
    Place stance;
    Place from;
    Place to;
    Place pusherEnds;

    friend bool operator==(const Shift&, const Shift&) = default;
  };

  static Places bitOf(Place place) { return Places{1} << static_cast<unsigned>(place); }
  static std::uint64_t keyOf(const State& state);

  void numberTheParts();
  void link(const SpotMap<bool>& live);
  bool isInside(Place place) const { return static_cast<std::size_t>(place) < spotCount_; }
  std::size_t partOf(Place place) const { return static_cast<std::size_t>(place) - spotCount_; }
  void addCrates(State& state, Place place, int count) const;
  State stateWith(std::span<const Spot> crates) const;
  State withPusher(State state, Place pusher) const;
  std::vector<State> ends() const;
  std::optional<State> after(const State& state, Shift shift) const;

  const Maze& maze_;
  SpotMap<Place> places_;
  std::size_t spotCount_;
  std::size_t placeCount_ = 0;
  std::vector<Places> neighbours_;
  std::array<std::vector<Shift>, 2> shifts_;  // By SearchMode.
};

}  // namespace nudge::crates
