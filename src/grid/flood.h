#pragma once

#include <optional>
#include <utility>

#include "grid/cell.h"
#include "grid/direction.h"

namespace nudge {

// A breadth-first flood over numbered places. Each is reached once, and then waits for its turn to
// pass the flood on.
template <class Place>
class Flood {
 public:
  explicit Flood(std::size_t placeCount, const std::vector<Place>& seeds = {})
      : isReached_(placeCount) {
    for (const Place seed : seeds) add(seed);
  }

  bool has(Place place) const { return isReached_[place]; }
  // In the order in which they were reached.
  const std::vector<Place>& places() const { return places_; }
  PlaceMap<Place, bool> toMap() && { return std::move(isReached_); }

  // Returns whether the place is new.
  bool add(Place place) {
    if (std::exchange(isReached_[place], true)) return false;
    places_.push_back(place);
    return true;
  }

  // The place that has waited longest, for a caller that finds its neighbours itself.
  std::optional<Place> next() {
    return turn_ < places_.size() ? std::optional(places_[turn_++]) : std::nullopt;
  }

  // Goes as far as it can through the `passable` places of a Grid, or of a floor with like steps.
  template <class Floor, class Passable>
  void spread(const Floor& floor, Passable passable) {
    const auto directions = floor.directions();
    while (const std::optional<Place> place = next()) {
      for (const Direction direction : directions) {
        const Place neighbour = floor.next(*place, direction);
        if (!has(neighbour) && passable(neighbour)) add(neighbour);
      }
    }
  }

  // Takes time only for the places that were reached, so small floods stay cheap on a large board.
  void clear() {
    for (const Place place : places_) isReached_[place] = false;
    places_.clear();
    turn_ = 0;
  }

 private:
  PlaceMap<Place, bool> isReached_;
  std::vector<Place> places_;
  std::size_t turn_ = 0;
};

}  // namespace nudge
