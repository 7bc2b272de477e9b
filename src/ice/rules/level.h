#pragma once

#include "base/input_error.h"
#include "grid/cell.h"
#include "ice/rules/state.h"

namespace nudge::ice {

// Why the board cannot be played, if it cannot.
std::optional<Problem> findProblem(const Board& board);

// The part of a playable board that never changes.
class Level {
 public:
  struct CellInfo {
    Ground ground = Ground::Water;
    bool startsWet = true;
    bool dusty = false;
    bool onBoard = false;
    Flip floorFlip = Flip::Fixed;
    std::uint8_t button = 0;  // Its letter's place in the alphabet.
    Place target = Place::Nowhere;
    std::array<Edge, 4> edges{};
    std::array<Flip, 4> edgeFlips{};
  };
  // From a button to what it toggles.
  struct Wire {
    Flip flip;
    Place at;
    bool toWall;
  };
  struct Nest {
    Place at;
    Hue hue;
  };

  // The board has no problem.
  explicit Level(Board board);
  // A level that is entered from `outer`, by an entrance with that name.
  Level(Board board, const Level& outer, std::string_view name);

  const Board& board() const { return board_; }
  const State& start() const { return start_; }
  const CellInfo& operator[](Place place) const { return cellInfo_[place]; }
  std::span<const Nest> nests() const { return nests_; }
  std::span<const Wire> wiresOf(const CellInfo& button) const { return toggles_[button.button]; }
  // The entrances that lead to a sublevel.
  std::span<const Board::Entrance> sublevels() const { return sublevels_; }
  // The names of the entrances that lead here. Empty for the outermost level.
  const std::string& path() const { return path_; }
  // Large enough for every board of its world.
  Size gridSize() const { return gridSize_; }
  std::size_t flipCount() const { return flipCount_; }
  // The most that can ever lie about at once.
  std::size_t mostItems() const;

  bool isWet(const State& state, Place place) const {
    return cellInfo_[place].startsWet != state.isFlipped(cellInfo_[place].floorFlip);
  }
  Edge edgeOf(const State& state, Place place, Direction side) const {
    const CellInfo& info = cellInfo_[place];
    const Edge edge = info.edges[indexOf(side)];
    if (!state.isFlipped(info.edgeFlips[indexOf(side)])) return edge;
    return edge == Edge::Open ? Edge::Solid : Edge::Open;
  }

  bool isWon(const State& state) const;
  // Whether it has sublevels, and no nest, seal or flag of its own.
  bool isOnlyAHub() const;

  // A board that starts as the state is now.
  Board toBoard(const State& state) const;

 private:
  Flip flipOfFloor(Point p);
  Flip flipOfEdge(Point p, Direction side);

  Board board_;
  PlaceMap<Place, CellInfo> cellInfo_{kPlaneSide * kPlaneSide};
  std::vector<Nest> nests_;
  std::vector<Place> exits_;  // The entrances that lead to no sublevel.
  std::vector<Board::Entrance> sublevels_;
  std::string path_;
  Size gridSize_;
  std::array<std::vector<Wire>, 26> toggles_;
  std::size_t flipCount_ = 0;
  State start_;
};

}  // namespace nudge::ice
