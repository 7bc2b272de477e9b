#include "crates/known/like_places.h"

#include <algorithm>

#include "base/sorted.h"

namespace nudge::crates {
namespace {

// The floor of a manoeuvre as steps from its first place, so that it can be laid out from another.
class Stencil {
 public:
  Stencil(const Grid& grid, const Manoeuvre& manoeuvre)
      : floor_(manoeuvre.floor), origin_(slotOf(manoeuvre.places.front())), laid_(floor_.size()) {
    Flood<std::size_t> slots(floor_.size(), {origin_});
    while (const std::optional<std::size_t> from = slots.next()) {
      for (const Direction direction : grid.directions()) {
        const Cell next = grid.next(floor_[*from], direction);
        const std::size_t to = slotOf(next);
        if (to < floor_.size() && floor_[to] == next && slots.add(to))
          steps_.push_back({*from, to, direction, std::ranges::count(manoeuvre.places, next) > 0});
      }
    }
  }

  // Returns whether its places have crates, and the rest is free but for `chosen`.
  bool layOut(const Position& position, Cell chosen, Cell origin, const Symmetry& symmetry) {
    laid_[origin_] = origin;
    return std::ranges::all_of(steps_, [&](const Link& step) {
      const Cell cell = position.grid().next(laid_[step.from], symmetry(step.direction));
      laid_[step.to] = cell;
      return position.level().isInside(cell) &&
             (cell == chosen || position.hasCrate(cell) == step.isPlace);
    });
  }

  Cell imageOf(Cell cell) const { return laid_[slotOf(cell)]; }

 private:
  struct Link {
    std::size_t from;
    std::size_t to;
    Direction direction;
    bool isPlace;
  };

  std::size_t slotOf(Cell cell) const {
    return std::ranges::lower_bound(floor_, cell) - floor_.begin();
  }

  const std::vector<Cell>& floor_;
  std::size_t origin_;
  std::vector<Link> steps_;
  std::vector<Cell> laid_;
};

}  // namespace

bool isDoorway(const Level& level, Cell cell) {
  const Grid& grid = level.grid();
  std::vector<Cell> unreached;
  for (const Point p : pointsAround(grid.tiling(), grid.pointOf(cell))) {
    if (level.isInside(grid.cellAt(p))) unreached.push_back(grid.cellAt(p));
  }
  const auto takeBeside = [&](Cell from) {
    for (const Direction direction : grid.directions()) {
      if (std::erase(unreached, grid.next(from, direction)) > 0) return grid.next(from, direction);
    }
    return Cell::None;
  };
  for (std::vector path{takeBeside(cell)}; !path.empty() && path.front() != Cell::None;) {
    const Cell next = takeBeside(path.back());
    next != Cell::None ? path.push_back(next) : path.pop_back();
  }
  return takeBeside(cell) != Cell::None;
}

LikePlaces::LikePlaces(const Position& position, Cell chosen)
    : position_(position), chosen_(chosen), symmetries_(symmetriesOf(position.grid().tiling())) {
  for (const Cell crate : position.cratesInPlay())
    crates_.emplace_back(openSidesOf(crate, symmetries_.front()), crate);
  std::ranges::sort(crates_);
}

LikePlaces::Sides LikePlaces::openSidesOf(Cell cell, const Symmetry& symmetry) const {
  unsigned sides = 0;
  for (const Direction direction : position_.grid().directions()) {
    if (position_.level().isInside(position_.grid().next(cell, direction)))
      sides |= 1U << indexOf(symmetry(direction));
  }
  return static_cast<Sides>(sides);
}

void LikePlaces::forEach(const Manoeuvre& manoeuvre,
                         const std::function<void(const Image&)>& visit) const {
  const Grid& grid = position_.grid();
  const Cell shownAt = manoeuvre.places.front();
  // Going ahead needs hardly any floor, so out in the open it would hold for every crate.
  if (manoeuvre.kind == Manoeuvre::Kind::LeadingRelay && !isDoorway(position_.level(), shownAt))
    return;
  Stencil stencil(grid, manoeuvre);
  const Image image = [&stencil](Cell cell) { return stencil.imageOf(cell); };
  for (const Symmetry& symmetry : symmetries_) {
    const auto isAlike = [&](Cell place) {
      return openSidesOf(stencil.imageOf(place), symmetries_.front()) ==
             openSidesOf(place, symmetry);
    };
    for (const auto& [sides, crate] :
         itemsWith(crates_, &std::pair<Sides, Cell>::first, openSidesOf(shownAt, symmetry))) {
      const bool hasItsShape = haveSameShape(grid.tiling(), grid.pointOf(shownAt),
                                             grid.pointOf(crate)) != symmetry.changesShape;
      if (crate != chosen_ && hasItsShape && stencil.layOut(position_, chosen_, crate, symmetry) &&
          std::ranges::all_of(std::span(manoeuvre.places).subspan(1), isAlike))
        visit(image);
    }
  }
}

}  // namespace nudge::crates
