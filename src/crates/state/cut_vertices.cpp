#include "crates/state/cut_vertices.h"

namespace nudge::crates {
namespace {

// The pieces of floor around one spot: subtrees of the search that hang from it, and the rest.
class FloorPieces {
 public:
  struct Part {
    std::uint32_t firstOrder;
    std::size_t size;
    Ways ways;
  };

  explicit FloorPieces(std::size_t floor) { parts_[0] = {0, floor, {}}; }

  // On triangles, two directions lead to each neighbour, so a subtree can come up twice.
  void splitOff(std::uint32_t firstOrder, std::size_t size) {
    if (holding(firstOrder).firstOrder == firstOrder) return;
    parts_[0].size -= size;
    parts_[count_++] = {firstOrder, size, {}};
  }
  Part& holding(std::uint32_t order) {
    std::size_t index = count_ - 1;
    while (index > 0 && order - parts_[index].firstOrder >= parts_[index].size) --index;
    return parts_[index];
  }
  std::span<const Part> parts() const { return std::span(parts_).first(count_); }

 private:
  std::array<Part, kDirections.size() + 1> parts_;
  std::size_t count_ = 1;
};

}  // namespace

CutVertices::CutVertices(const Maze& maze)
    : maze_(maze), places_(maze.size()), lowLinks_(maze.size()) {}

// Puts the lifted crate back, and keeps what is known if the position is still the same.
void CutVertices::switchTo(const SearchState& state) {
  for (const Spot side : besideGap_) places_[side].besideGap = false;
  besideGap_.clear();
  gap_ = Spot::Wall;
  if (std::exchange(layoutKey_, state.layoutKey()) == state.layoutKey()) return;
  if (nextOrder_ > UINT32_MAX - 2 * Maze::kMostSpots) {
    places_ = SpotMap<Place>(maze_.size());
    nextOrder_ = 1;
  }
  firstOrder_ = nextOrder_;
}

void CutVertices::cover(const SearchState& state, Spot spot) {
  if (isSurveyed(spot) || !state.isFree(spot)) return;
  withWayCount(maze_, [&](auto ways) { descend<ways()>(state, spot); });
  state.meter().charge(kParameters.cost.cutVertices.of(regionSize(spot)));
}

template <std::size_t kWays>
void CutVertices::descend(const SearchState& state, Spot root) {
  const std::uint32_t first = firstOrder_;
  std::uint32_t order = nextOrder_;
  std::size_t depth = 0;
  Spot spot = root;
  places_[root] = {.order = order++, .root = root};
  std::uint32_t lowLink = UINT32_MAX;
  while (true) {
    Spot unvisited = Spot::Wall;
    for (std::size_t way = 0; way < kWays; ++way) {
      const Spot next = maze_.next(spot, kDirections[way]);
      const std::uint32_t seen = places_[next].order;
      lowLink = std::min(lowLink, seen >= first ? seen : UINT32_MAX);
      unvisited = seen < first && state.isFree(next) ? next : unvisited;
    }
    if (unvisited != Spot::Wall) {
      lowLinks_[depth++] = std::exchange(lowLink, UINT32_MAX);
      places_[unvisited] = {.order = order++, .parent = spot, .root = root};
      spot = unvisited;
      continue;
    }
    Place& place = places_[spot];
    place.size = static_cast<std::uint16_t>(order - place.order);
    if (depth == 0) break;
    spot = place.parent;
    place.hangs = lowLink >= places_[spot].order;
    places_[spot].divides |= place.hangs;
    lowLink = std::min(lowLink, lowLinks_[--depth]);
  }
  nextOrder_ = order;
}

void CutVertices::survey(const SearchState& state, Spot floor) {
  switchTo(state);
  cover(state, floor);
}

void CutVertices::surveyAll(const SearchState& state) {
  switchTo(state);
  for (const Spot spot : maze_.spots()) cover(state, spot);
}

void CutVertices::lift(const SearchState& state, Spot crate) {
  switchTo(state);
  gap_ = crate;
  joinedFloor_ = 1;
  regionsJoined_ = 0;
  for (const Direction direction : maze_.directions()) {
    const Spot side = maze_.next(crate, direction);
    if (!state.isFree(side)) continue;
    cover(state, side);
    const auto sharesRegion = [&](Spot other) { return places_[other].root == places_[side].root; };
    if (std::ranges::none_of(besideGap_, sharesRegion)) {
      joinedFloor_ += regionSize(side);
      ++regionsJoined_;
    }
    besideGap_.push_back(side);
    places_[side].besideGap = true;
  }
}

CutVertices::Side CutVertices::sideAtGap(Spot pusher) const {
  const Ways ways = maze_.waysTo(gap_, [&](Spot next) {
    return isSurveyed(next) && places_[next].root == places_[pusher].root;
  });
  return {ways, static_cast<std::uint8_t>(regionsJoined_),
          static_cast<std::uint16_t>(regionSize(pusher))};
}

CutVertices::Side CutVertices::dividedSideOf(Spot spot, Spot pusher) const {
  FloorPieces pieces(regionSize(spot) - 1);
  for (const Direction direction : maze_.directions()) {
    const Spot next = maze_.next(spot, direction);
    const Place& child = places_[next];
    if (child.parent == spot && child.hangs && isSurveyed(next))
      pieces.splitOff(child.order, child.size);
  }

  // The gap makes one piece of all those that touch it.
  FloorPieces::Part joined{0, floorAround(spot) - 1, {}};
  Ways pushersWay;
  for (const Direction direction : maze_.directions()) {
    const Spot next = maze_.next(spot, direction);
    const Ways way(direction);
    if (next == pusher) pushersWay = way;
    if (isSurveyed(next)) pieces.holding(places_[next].order).ways |= way;
    if (next == gap_ && next != Spot::Wall) joined.ways |= way;
  }
  for (const Spot side : besideGap_) {
    if (side != spot && places_[side].root == places_[spot].root)
      joined.ways |= std::exchange(pieces.holding(places_[side].order).ways, {});
  }

  std::uint8_t count = joined.ways.empty() ? 0 : 1;
  const FloorPieces::Part* own = &joined;
  for (const FloorPieces::Part& part : pieces.parts()) {
    if (part.ways.empty()) continue;
    ++count;
    joined.size -= part.size;
    if (!(part.ways & pushersWay).empty()) own = &part;
  }
  return {own->ways, count, static_cast<std::uint16_t>(own->size)};
}

}  // namespace nudge::crates
