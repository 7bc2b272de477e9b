#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "crates/rules/position.h"
#include "crates/state/bitboard.h"
#include "crates/state/ways.h"

namespace nudge::crates {

// A cell in play, numbered densely from 1. Every wall is Spot::Wall.
enum class Spot : std::uint16_t { Wall = 0 };
constexpr std::size_t indexOf(Spot spot) { return static_cast<std::size_t>(spot); }

template <class T>
using SpotMap = PlaceMap<Spot, T>;

// Crates with the same tag are of one kind. Kinds count from 1.
enum class Kind : std::uint16_t { None = 0 };
constexpr std::size_t indexOf(Kind kind) { return static_cast<std::size_t>(kind); }

// A set of the keyholes of a Maze, a bit each.
enum class Locks : std::uint16_t { None = 0 };
constexpr Locks operator^(Locks a, Locks b) {
  return static_cast<Locks>(static_cast<unsigned>(a) ^ static_cast<unsigned>(b));
}
constexpr Locks operator&(Locks a, Locks b) {
  return static_cast<Locks>(static_cast<unsigned>(a) & static_cast<unsigned>(b));
}
constexpr int countOf(Locks locks) { return std::popcount(static_cast<unsigned>(locks)); }

// A search either pushes the crates from the start to the goals, or pulls them from the goals back.
enum class SearchMode : std::uint8_t { Push, Pull };
constexpr std::size_t indexOf(SearchMode mode) { return static_cast<std::size_t>(mode); }
constexpr SearchMode opposite(SearchMode mode) {
  return mode == SearchMode::Push ? SearchMode::Pull : SearchMode::Push;
}
// The mode in which the player moves the crates of this level.
inline SearchMode modeOf(const Level& level) {
  return level.reversed() ? SearchMode::Pull : SearchMode::Push;
}

// The sides of a crate on which the pusher stands to move it these ways, and the other way round.
constexpr Ways stancesFor(SearchMode mode, Ways ways) {
  return mode == SearchMode::Pull ? ways : ways.opposites();
}

// One push or pull: where the crate was, and which way it went.
struct Push {
  Spot from;
  Direction direction;
  friend bool operator==(Push, Push) = default;
};
using Pushes = std::vector<Push>;

// What is to go where, on the floor of some level.
struct MazeSpec {
  enum class Part : std::uint8_t { Crate, ChosenCrate };

  // Crates are interchangeable if they are alike in all but their cells.
  struct Piece {
    Part part = Part::Crate;
    Tag tag = Tag::None;
    Cell cell = Cell::None;
  };

  // The level as it is to be won from this position. For reverse play that is to push the crates
  // from where they start to where they are now, and then to undo it all.
  static MazeSpec of(const Position& position);
  // The same for the active pusher alone, to whom the others are walls.
  static MazeSpec ofActivePusher(const Position& position);
  static std::vector<Level::Keyhole> lockedIn(const Position& position);

  bool balances() const { return !crates.empty() && crates.size() == goals.size(); }

  std::vector<Piece> crates;
  std::vector<Piece> goals;              // As many of each sort as there are crates.
  std::vector<Cell> pushers;             // The active one first.
  std::vector<Cell> blocked;             // Floor that counts as wall.
  Cell finish = Cell::None;              // Where the pusher has to be able to end, if anywhere.
  std::vector<Level::Keyhole> keyholes;  // Those that are still locked.
};

// A position as the solver sees it: the floor as a bare graph, and what is to go where.
class Maze {
 public:
  static constexpr std::size_t kMostSpots = 65'000;

  struct Keyhole {
    Locks lock;
    Spot key;  // Wall if it lies outside the walls.
    std::vector<Spot> doors;
  };

  // Nothing if the floor is too large, or if pieces outside the walls keep the level from
  // balancing.
  static std::optional<Maze> of(const Position& position) {
    return of(position.level(), MazeSpec::of(position));
  }
  static std::optional<Maze> of(const Level& level, MazeSpec spec);

  // A harder maze, in which crates may only be pushed in these ways.
  Maze allowingOnly(const SpotMap<Ways>& pushes) const;

  std::size_t size() const { return cells_.size(); }
  std::span<const Spot> spots() const { return std::span(spots_).subspan(1); }
  std::span<const Direction> directions() const { return directions_; }
  Spot next(Spot spot, Direction direction) const { return next_[spot][indexOf(direction)]; }
  // Where the pusher stands to move a crate, and where it is left beside the crate afterwards.
  Spot stance(SearchMode mode, Spot crate, Direction direction) const {
    return next(crate, mode == SearchMode::Pull ? direction : opposite(direction));
  }

  // The directions from a spot whose neighbours pass the test.
  template <class Test>
  Ways waysTo(Spot spot, Test test) const {
    return Ways::where(directions_.size(), [&](Direction way) { return test(next(spot, way)); });
  }
  // The directions in which a crate has room to move, if `isOpen` tells which spots are free. It
  // does not ask whether the pusher can get there.
  template <class IsOpen>
  Ways waysWithRoom(SearchMode mode, Spot crate, IsOpen isOpen) const {
    const Ways open = waysTo(crate, isOpen);
    const Ways allowed = open & allowed_[crate][indexOf(mode)];
    if (mode == SearchMode::Push) return allowed & open.opposites();
    return allowed & Ways::where(directions_.size(), [&](Direction way) {
             return isOpen(next(next(crate, way), way));
           });
  }

  Cell cellOf(Spot spot) const { return cells_[indexOf(spot)]; }
  Point pointOf(Spot spot) const { return points_[indexOf(spot)]; }
  Spot spotOf(Cell cell) const { return spotOf_[cell]; }

  // How the floor lies on a Bitboard: in these rows, or else as a small floor with these
  // neighbours, or else not at all.
  const std::optional<Bitboard::Rows>& bitboardRows() const { return bitboardRows_; }
  std::span<const std::uint64_t> neighbourBits() const { return neighbourBits_; }
  Bitboard::Bit bitOf(Spot spot) const { return bits_[spot]; }
  Spot spotOf(Bitboard::Bit bit) const { return spotOfBit_[bit]; }

  // Crate i, goal i and kind i go together, though a crate may end on any goal of its kind.
  const std::vector<Spot>& crates() const { return crates_; }
  const std::vector<Spot>& goals() const { return goals_; }
  const std::vector<Kind>& kinds() const { return kinds_; }
  std::size_t kindLimit() const { return indexOf(kinds_.back()) + 1; }
  const std::vector<Spot>& pushers() const { return pushers_; }  // The active one first.
  Spot finish() const { return finish_; }                        // Wall for anywhere.

  // Their keys and doors are spots like any other. Only a SearchState keeps them shut.
  const std::vector<Keyhole>& keyholes() const { return keyholes_; }
  const Keyhole& keyholeOf(Locks lock) const {
    return keyholes_[std::countr_zero(static_cast<unsigned>(lock))];
  }
  Locks lockWithKeyOn(Spot spot) const {
    const auto keyhole = std::ranges::find(keyholes_, spot, &Keyhole::key);
    return keyhole != keyholes_.end() && spot != Spot::Wall ? keyhole->lock : Locks::None;
  }
  Locks locks() const { return static_cast<Locks>((1U << keyholes_.size()) - 1); }
  bool hasLocks() const { return !keyholes_.empty(); }

  const std::vector<Spot>& origins(SearchMode mode) const {
    return mode == SearchMode::Push ? crates_ : goals_;
  }
  const std::vector<Spot>& targets(SearchMode mode) const { return origins(opposite(mode)); }

  // The Zobrist key of the crates on these spots.
  std::uint64_t keyOf(std::span<const Spot> crates) const;
  // Whether every crate is on a goal before the first push, and the pusher may end anywhere.
  bool startsSolved() const { return finish_ == Spot::Wall && keyOf(crates_) == keyOf(goals_); }

 private:
  Maze() = default;
  void layOnBitboard(Tiling tiling);
  void layAsSmallFloor();

  std::span<const Direction> directions_;
  std::vector<Cell> cells_;
  std::vector<Point> points_;
  std::vector<Spot> spots_;
  CellMap<Spot> spotOf_;
  SpotMap<std::array<Spot, kDirections.size()>> next_;
  SpotMap<std::array<Ways, 2>> allowed_;  // By SearchMode.
  std::optional<Bitboard::Rows> bitboardRows_;
  std::vector<std::uint64_t> neighbourBits_;
  SpotMap<Bitboard::Bit> bits_;
  PlaceMap<Bitboard::Bit, Spot> spotOfBit_;
  std::vector<Spot> crates_;
  std::vector<Spot> goals_;
  std::vector<Kind> kinds_;
  std::vector<Spot> pushers_;
  Spot finish_ = Spot::Wall;
  std::vector<Keyhole> keyholes_;
};

// Calls `work` with the number of directions as a constant, so that loops over them unroll.
template <class Work>
void withWayCount(const Maze& maze, Work work) {
  const std::size_t ways = maze.directions().size();
  if (ways == 4) return work(std::integral_constant<std::size_t, 4>());
  if (ways == 6) return work(std::integral_constant<std::size_t, 6>());
  work(std::integral_constant<std::size_t, 8>());
}

// Zobrist hashing: a position's key is the XOR of a random number for each piece on its spot, so a
// move updates it in two steps. The numbers are computed instead of kept in a table. The pusher
// counts as a piece of Kind::None.
constexpr std::uint64_t zobristKey(Kind kind, Spot spot) {
  std::uint64_t key = (std::uint64_t{indexOf(kind)} << 16 | indexOf(spot)) * 0x9E3779B97F4A7C15 + 1;
  key = (key ^ key >> 30) * 0xBF58476D1CE4E5B9;
  key = (key ^ key >> 27) * 0x94D049BB133111EB;
  return key ^ key >> 31;
}
// For one lock that is shut.
constexpr std::uint64_t zobristKey(Locks lock) {
  return zobristKey(static_cast<Kind>(lock), Spot::Wall);
}

}  // namespace nudge::crates
