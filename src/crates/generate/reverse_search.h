#pragma once

#include "crates/assist/runs.h"
#include "crates/state/macro_moves.h"
#include "search/budget.h"

namespace nudge::crates {

// Pulls the crates off their goals in every way, breadth first by how often the pusher changes
// crates. Each position that it reaches is a level, which takes just that many changes to solve.
class ReverseSearch {
 public:
  using Index = std::uint32_t;
  static constexpr int kMostCrates = 8;
  static constexpr std::size_t kMostFloor = 1023;

  struct Limits {
    int changes = 0;
    std::size_t positions = 0;
  };

  // `floor` is all of a piece, and has bare floor, up to kMostCrates goals and no pieces. If there
  // is a `finish`, the pusher has to be able to end there.
  ReverseSearch(const Board& floor, std::optional<Point> finish, const Limits& limits,
                Budget& budget);

  std::size_t positions() const { return records_.size(); }
  // The positions, best first: by changes, then by crates off the goals, then by pushes.
  std::vector<Index> ranking(std::size_t count) const;
  int changesOf(Index node) const { return records_[node].changes; }
  // Higher is better; it compares across boards too.
  int meritOf(Index node) const;

  // The crates' cells, and the cells that the pusher can walk to.
  std::vector<Point> cratesOf(Index node) const;
  std::vector<Point> roomOf(Index node) const;
  // In the cells of a grid like the board's.
  std::vector<Run> solutionOf(Index node) const;

 private:
  struct Record {
    std::array<Spot, kMostCrates> crates{};
    Index parent = 0;
    Spot pusher = Spot::Wall;
    std::uint16_t pushes = 0;
    std::uint8_t changes = 0;
    std::uint8_t moved = 0;  // The crate that has brought it here from its parent.
    std::uint8_t atHome = 0;
  };
  template <std::size_t kWords>
  class Puller;

  SearchState stateOf(Index node) const;

  Level level_;
  Maze maze_;
  WorkMeter& meter_;
  std::vector<Record> records_;
};

}  // namespace nudge::crates
