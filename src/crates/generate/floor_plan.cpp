#include "crates/generate/floor_plan.h"

#include <algorithm>

#include "crates/generate/rooms.h"

namespace nudge::crates {
namespace {

// Sections on a coarse grid of slots, and the pairs that a door joins.
struct SlotGraph {
  std::vector<Area> slots;
  std::vector<std::pair<std::size_t, std::size_t>> links;

  std::vector<Point> freeSlotsBeside(std::size_t section, Size most) const {
    std::vector<Point> free;
    for (const Direction direction : directionsOf(Tiling::Square)) {
      const Point slot = *neighbourOf(Tiling::Square, slots[section].origin, direction);
      Area bounds{slot, {1, 1}};
      for (const Area taken : slots) bounds = bounds.including(taken.origin);
      if (std::ranges::count(slots, slot, &Area::origin) == 0 && bounds.size.width <= most.width &&
          bounds.size.height <= most.height)
        free.push_back(slot);
    }
    return free;
  }
};

// A chain grows from its last section, a hub from the first that has room, and branches from any.
SlotGraph treeOf(std::string_view shape, std::size_t sections, Dice& dice) {
  const Size most{sections > 6 ? 4 : 3, sections > 4 || shape != "chain" ? 3 : 2};
  while (true) {
    SlotGraph graph{{Area{{}, {1, 1}}}};
    while (graph.slots.size() < sections) {
      std::vector<std::size_t> parents;
      for (std::size_t i = shape == "chain" ? graph.slots.size() - 1 : 0; i < graph.slots.size();
           ++i) {
        if (!graph.freeSlotsBeside(i, most).empty()) parents.push_back(i);
      }
      if (parents.empty()) break;
      const std::size_t parent = shape == "hub" ? parents.front() : dice.pick(parents);
      const Point slot = dice.pick(graph.freeSlotsBeside(parent, most));
      graph.links.emplace_back(parent, graph.slots.size());
      graph.slots.push_back({slot, {1, 1}});
    }
    if (graph.slots.size() == sections) return graph;
  }
}

// Out along one row and back along the next; an odd one out takes the turn alone.
SlotGraph loopOf(std::size_t sections) {
  const auto across = static_cast<int>(sections / 2);
  SlotGraph graph;
  for (int x = 0; x < across; ++x) graph.slots.push_back({{x, 0}, {1, 1}});
  if (sections % 2 == 1) graph.slots.push_back({{across, 0}, {1, 2}});
  for (int x = across; x-- > 0;) graph.slots.push_back({{x, 1}, {1, 1}});
  for (std::size_t i = 1; i < sections; ++i) graph.links.emplace_back(i - 1, i);
  graph.links.emplace_back(0, sections - 1);
  return graph;
}

// From a cell of the outer wall. A triangle that points the wrong way needs its neighbour's help.
std::vector<Point> wayInside(Tiling tiling, Area section, Point wall) {
  for (const Point via : {wall, wall + Point{1, 0}}) {
    for (const Direction direction : directionsOf(tiling)) {
      const std::optional<Point> step = neighbourOf(tiling, via, direction);
      if (step && insideOf(section).contains(*step)) return {wall, via, *step};
    }
  }
  return {};
}

// Away from the corners, where a third section could touch it, and from the other doors.
std::vector<FloorPlan::Gateway> placesForGateway(const FloorPlan& plan, Tiling tiling,
                                                 std::size_t from, std::size_t to) {
  const Area section = plan.sections[from];
  const Area middle = insideOf(insideOf(section));
  std::vector<FloorPlan::Gateway> places;
  for (const Point door : section) {
    const bool nearCorner =
        !middle.contains({door.x, middle.origin.y}) && !middle.contains({middle.origin.x, door.y});
    const bool nearDoor = std::ranges::any_of(plan.gateways, [&](const FloorPlan::Gateway& other) {
      return std::abs(other.door.x - door.x) + std::abs(other.door.y - door.y) < 3;
    });
    if (nearCorner || nearDoor) continue;
    for (const Direction direction : directionsOf(tiling)) {
      const std::optional<Point> porch = neighbourOf(tiling, door, direction);
      if (!porch || !plan.sections[to].contains(*porch) ||
          (porch->x != door.x && porch->y != door.y))
        continue;
      FloorPlan::Gateway gateway{from, to, door, wayInside(tiling, section, door),
                                 wayInside(tiling, plan.sections[to], *porch)};
      if (!gateway.wayBack.empty() && !gateway.wayOn.empty()) places.push_back(std::move(gateway));
    }
  }
  return places;
}

}  // namespace

FloorPlan drawFloorPlan(std::string_view shape, int sections, Size inside, Tiling tiling,
                        Dice& dice) {
  const SlotGraph graph = shape == "loop" ? loopOf(sections) : treeOf(shape, sections, dice);
  const Size slot{columnsFor(tiling, inside.width) + 2, inside.height + 2};
  Area bounds;
  for (const Area taken : graph.slots)
    bounds = bounds.including(taken.origin).including(taken.last());
  FloorPlan plan{{bounds.size.width * slot.width, bounds.size.height * slot.height}};
  for (const Area taken : graph.slots) {
    const Point at = taken.origin - bounds.origin;
    plan.sections.push_back({{at.x * slot.width, at.y * slot.height},
                             {taken.size.width * slot.width, taken.size.height * slot.height}});
  }
  for (const auto& [from, to] : graph.links)
    plan.gateways.push_back(dice.pick(placesForGateway(plan, tiling, from, to)));
  return plan;
}

}  // namespace nudge::crates
