#include "crates/generate/section.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "crates/generate/reverse_search.h"

namespace nudge::crates {
namespace {

struct SectionGrade {
  int crates;
  int changes;
  int pillars;
  int tries;  // At placing the goals.
};

constexpr std::array<SectionGrade, Recipe::kHardest> kSectionGrades{
    {{1, 2, 2, 8}, {2, 3, 3, 16}, {3, 6, 4, 24}, {3, 9, 6, 60}, {4, 13, 7, 60}}};
static_assert(std::ranges::max(kSectionGrades, {}, &SectionGrade::crates).crates <=
              ReverseSearch::kMostCrates);
constexpr std::size_t kPositionsInSection = 12'000;
constexpr std::size_t kPositionsToLookAt = 300;
constexpr int kRoomyFloor = 50;
// Rooms are given up if this much searching finds nothing that works in them.
constexpr std::uint64_t kWorkForFirstFurnishing = 3'000'000;

struct Furnishing {
  int merit = 0;
  std::vector<Point> goals;
  std::vector<Point> crates;
  Point pusher;
  std::optional<Point> key;
  std::vector<Run> solution;
};

bool isAmong(const std::vector<Point>& points, Point p) {
  return std::ranges::count(points, p) > 0;
}

// A box of that size with the cell in it, as far as the bounds allow.
Area boxAround(Point cell, Size size, Area bounds, Dice& dice) {
  const int x = cell.x - dice.between(1, size.width - 2);
  const int y = cell.y - dice.between(1, size.height - 2);
  return {{std::clamp(x, bounds.origin.x, bounds.last().x + 1 - size.width),
           std::clamp(y, bounds.origin.y, bounds.last().y + 1 - size.height)},
          size};
}

// One room at the first door, and one at the last, or else in the middle.
void buildRooms(const Layout& layout, const SectionSpec& spec, int failures, Dice& dice,
                const ConstructionLog& log) {
  const Area bounds = layout.bounds();
  const Point middle = bounds.origin + Point{bounds.size.width / 2, bounds.size.height / 2};
  for (const Point cell :
       {spec.doorsteps.front(), spec.doorsteps.size() > 1 ? spec.doorsteps.back() : middle}) {
    const RoomShape shape = dice.pick(spec.rooms);
    // A rectangle fills its box, so it gets a smaller one.
    const int spare = shape == RoomShape::Rectangular ? 1 : 0;
    const Size size{std::max(4, (bounds.size.width + 1) / 2 - spare - dice.between(0, 1)),
                    std::max(4 - spare, bounds.size.height * 5 / 8 - spare - dice.between(0, 1))};
    const auto room = buildRoom(layout, shape, boxAround(cell, size, bounds, dice), dice);
    log.note(1, describe(shape), layout, room);
  }
  for (const Point step : spec.doorsteps) layout.carve(step);
  for (auto corridor = buildCorridor(layout); !corridor.empty(); corridor = buildCorridor(layout))
    log.note(1, "Corridor", layout, corridor);
  // On a wide floor the search gets nowhere deep, so each failure takes away more of that.
  const int surplus = std::max(0, static_cast<int>(layout.floor().size()) - kRoomyFloor);
  const int pillars =
      kSectionGrades[spec.difficulty - 1].pillars + surplus * std::min(failures, 4) / 4;
  log.note(1, "Pillars", layout, buildPillars(layout, pillars, spec.doorsteps, dice));
  if (spec.key != Lock::None) log.note(1, "Alcove", layout, buildAlcove(layout, dice));
}

// Floor that is shut off at the start, open at the end, and in no crate's way. The most secluded.
std::optional<Point> hidingPlace(const Layout& layout, const Furnishing& furnishing,
                                 const std::vector<Point>& atStart, std::vector<Point> atEnd,
                                 const SectionSpec& spec) {
  const Grid grid = layout.grid();
  std::erase_if(atEnd, [&](Point p) {
    return isAmong(atStart, p) || isAmong(furnishing.crates, p) || isAmong(spec.doorsteps, p);
  });
  for (const Run& run : furnishing.solution) {
    Cell cell = run.crate;
    for (const Direction way : run.pushes)
      std::erase(atEnd, grid.pointOf(cell = grid.next(cell, way)));
  }
  if (atEnd.empty()) return std::nullopt;
  return std::ranges::min(atEnd, {}, [&](Point p) { return layout.waysFrom(p); });
}

// The layout has its goals.
std::optional<Furnishing> furnish(const Layout& layout, const SectionSpec& spec, Dice& dice,
                                  Budget& budget) {
  const SectionGrade& grade = kSectionGrades[spec.difficulty - 1];
  const Board floor = layout.alone();
  const std::vector<Point> atEnd =
      ReverseSearch(floor, spec.doorsteps.front(), {}, budget).roomOf(0);
  if (!std::ranges::all_of(spec.doorsteps, [&](Point p) { return isAmong(atEnd, p); }))
    return std::nullopt;

  const ReverseSearch search(floor, spec.doorsteps.front(), {grade.changes, kPositionsInSection},
                             budget);
  const std::size_t floorCells = layout.floor().size();
  const std::vector<Point> goals = floor.goals();
  for (const ReverseSearch::Index node : search.ranking(kPositionsToLookAt)) {
    Furnishing furnishing{search.meritOf(node), goals, search.cratesOf(node)};
    if (std::ranges::any_of(furnishing.crates, [&](Point p) { return floor[p].isGoal(); }))
      continue;
    const std::vector<Point> atStart = search.roomOf(node);
    const bool hidesNothing = atStart.size() + furnishing.crates.size() == floorCells;
    if ((spec.entrance && !isAmong(atStart, *spec.entrance)) ||
        (spec.key != Lock::None && hidesNothing))
      continue;
    furnishing.solution = search.solutionOf(node);
    if (spec.key != Lock::None) {
      furnishing.key = hidingPlace(layout, furnishing, atStart, atEnd, spec);
      if (!furnishing.key) continue;
    }
    furnishing.pusher = dice.pick(atStart);
    return furnishing;
  }
  return std::nullopt;
}

std::optional<Furnishing> bestFurnishing(const Layout& layout, const SectionSpec& spec, Dice& dice,
                                         Budget& budget) {
  const SectionGrade& grade = kSectionGrades[spec.difficulty - 1];
  std::optional<Furnishing> best;
  const std::uint64_t start = budget.meter().reading();
  for (int tries = 0; tries < grade.tries; ++tries) {
    if (!best && budget.meter().reading() - start > kWorkForFirstFurnishing) break;
    // Once something works, it is varied a goal at a time.
    std::vector<Point> goals = best ? best->goals : std::vector<Point>();
    dice.shuffle(goals);
    if (!goals.empty()) goals.pop_back();
    while (std::ssize(goals) < grade.crates) {
      const Point goal = *layout.pickUnused(dice);
      if (!isAmong(goals, goal) && !isAmong(spec.doorsteps, goal)) goals.push_back(goal);
    }
    for (const Point goal : goals) layout.find(goal)->ground = Ground::Goal;
    std::optional<Furnishing> furnishing = furnish(layout, spec, dice, budget);
    for (const Point goal : goals) *layout.find(goal) = kFloor;
    if (furnishing && (!best || furnishing->merit > best->merit)) best = std::move(furnishing);
  }
  return best;
}

}  // namespace

std::optional<std::vector<Run>> buildSection(const Layout& layout, const SectionSpec& spec,
                                             Dice& dice, const ConstructionLog& log,
                                             Budget& budget) {
  int failures = 0;
  for (const std::size_t noted = log.length(); !budget.exhausted(); log.cutTo(noted)) {
    for (const Point p : layout.points()) *layout.find(p) = kWall;
    buildRooms(layout, spec, failures++, dice, log);
    const std::optional<Furnishing> furnishing = bestFurnishing(layout, spec, dice, budget);
    if (!furnishing) continue;

    for (const Point p : furnishing->goals) layout.find(p)->ground = Ground::Goal;
    log.note(1, counted(furnishing->goals.size(), "goal"), layout, furnishing->goals);
    for (const Point p : furnishing->crates) layout.find(p)->piece = Piece::Crate;
    if (!spec.entrance) layout.find(furnishing->pusher)->piece = Piece::Pusher;
    log.note(1, "Crates, pulled back from the goals", layout, furnishing->crates);
    if (furnishing->key) {
      *layout.find(*furnishing->key) = {.ground = Ground::Key, .lock = spec.key};
      log.note(1, fmt::format("Key {}, behind the crates", indexOf(spec.key)), layout,
               {*furnishing->key});
    }
    return furnishing->solution;
  }
  return std::nullopt;
}

}  // namespace nudge::crates
