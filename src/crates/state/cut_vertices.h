#pragma once

#include "crates/state/search_state.h"

namespace nudge::crates {

// Tells how a crate would divide the free floor, by Tarjan's search for cut vertices. One
// depth-first pass over a position serves for every crate in it: lifting a crate off the board only
// joins the regions that touch its spot.
//
// The one-crate planner has CutCells for a like question. That works on a whole Grid, which can
// have more cells than a Maze can number, and finds the loops of one fixed floor. This one is run
// for every position of a search, so it keeps to 16 bits a field, never clears its tables, and
// gives the sizes of the pieces instead.
class CutVertices {
 public:
  // A crate may cut the floor around it into pieces. This is the one that the pusher is in.
  struct Side {
    Ways ways;            // The directions from the crate that can lead into it.
    std::uint8_t pieces;  // How many there are, this one included.
    std::uint16_t room;   // Its spots.
  };

  explicit CutVertices(const Maze& maze);

  // Prepares sideOf() for the regions that touch a crate, as if that crate were off the board.
  void lift(const SearchState& state, Spot crate);
  // Prepares sideOf() for the region of a free spot.
  void survey(const SearchState& state, Spot floor);

  // For a crate on `spot`, with the pusher beside it.
  Side sideOf(Spot spot, Spot pusher) const {
    const Place& place = places_[spot];
    if (spot == gap_) return sideAtGap(pusher);
    if (place.divides || place.besideGap) return dividedSideOf(spot, pusher);
    return {Ways::all(), 1, static_cast<std::uint16_t>(floorAround(spot) - 1)};
  }

  // Prepares regionOf().
  void surveyAll(const SearchState& state);
  // The spot that stands for the region of a surveyed one. Wall for a spot with a crate on it.
  Spot regionOf(Spot spot) const { return isSurveyed(spot) ? places_[spot].root : Spot::Wall; }
  // How many regions the lifted crate stood between.
  std::size_t regionsJoined() const { return regionsJoined_; }

 private:
  struct Place {
    std::uint32_t order = 0;  // In the depth-first search; from `firstOrder_` on it is current.
    std::uint16_t size = 0;   // Of its subtree.
    Spot parent = Spot::Wall;
    Spot root = Spot::Wall;
    bool hangs = false;    // Its subtree is joined to the rest through its parent alone.
    bool divides = false;  // A child hangs from it.
    bool besideGap = false;
  };

  bool isSurveyed(Spot spot) const { return places_[spot].order >= firstOrder_; }
  std::size_t regionSize(Spot spot) const { return places_[places_[spot].root].size; }
  std::size_t floorAround(Spot spot) const {
    return gap_ == Spot::Wall ? regionSize(spot) : joinedFloor_;
  }
  void switchTo(const SearchState& state);
  void cover(const SearchState& state, Spot spot);
  template <std::size_t kWays>
  void descend(const SearchState& state, Spot root);
  Side dividedSideOf(Spot spot, Spot pusher) const;
  Side sideAtGap(Spot pusher) const;

  const Maze& maze_;
  SpotMap<Place> places_;
  std::optional<std::uint64_t> layoutKey_;  // Of the position that `places_` is about.
  std::uint32_t firstOrder_ = 1;
  std::uint32_t nextOrder_ = 1;
  // By depth: the lowest order that the subtree has an edge to.
  std::vector<std::uint32_t> lowLinks_;

  Spot gap_ = Spot::Wall;  // Where the lifted crate stood.
  std::vector<Spot> besideGap_;
  std::size_t regionsJoined_ = 0;
  std::size_t joinedFloor_ = 0;
};

}  // namespace nudge::crates
