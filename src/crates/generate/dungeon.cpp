#include "crates/generate/dungeon.h"

#include <fmt/core.h>

#include "crates/dungeon/dungeon_solver.h"
#include "crates/edit/walls.h"
#include "crates/generate/section.h"
#include "crates/notation/move_text.h"

namespace nudge::crates {
namespace {

constexpr std::uint64_t kWorkForShorteningDungeon = 2'000'000;

SectionBrief briefFor(const FloorPlan& plan, std::size_t section, int difficulty) {
  const bool isLast = section + 1 == plan.sections.size();
  SectionBrief brief{.key = isLast ? Lock::None : static_cast<Lock>(section + 1),
                     .difficulty = difficulty};
  for (const FloorPlan::Gateway& gateway : plan.gateways) {
    if (gateway.from == section) brief.doorsteps.push_back(gateway.wayBack.back());
    if (gateway.to != section) continue;
    brief.doorsteps.push_back(gateway.wayOn.back());
    if (!brief.entrance) brief.entrance = gateway.wayOn.back();
  }
  return brief;
}

}  // namespace

std::optional<LevelRecord> generateDungeon(const Recipe& recipe, const Workshop& workshop) {
  Dice dice = recipe.dice();
  const std::string_view shape = recipe.shape.empty() ? dice.pick(kDungeonShapes) : recipe.shape;
  const FloorPlan plan = drawFloorPlan(shape, recipe.sections, recipe.tiling, dice);
  Board board = solidRock(recipe.tiling, plan.size);
  const Journal journal(board, workshop.construction);

  std::vector<Run> solution;
  for (std::size_t section = 0; section < plan.sections.size(); ++section) {
    workshop.report(static_cast<float>(section) / static_cast<float>(plan.sections.size()));
    const Layout region = Layout(board).within(Region(plan.sections[section]));
    for (const FloorPlan::Gateway& gateway : plan.gateways) {
      for (const Point p : gateway.wayOn) region.carve(p);
    }
    journal.note(0, fmt::format("Section {} of the {}", section + 1, shape), region);
    const auto runs =
        buildSection(region.within(Region(insideOf(plan.sections[section]))),
                     briefFor(plan, section, recipe.difficulty), dice, journal, workshop.budget);
    if (!runs) return std::nullopt;
    solution.insert(solution.end(), runs->begin(), runs->end());
    for (const FloorPlan::Gateway& gateway : plan.gateways) {
      if (gateway.from != section) continue;
      for (const Point p : gateway.wayBack) region.carve(p);
      *region.find(gateway.door) = {.ground = Ground::Door, .lock = static_cast<Lock>(gateway.to)};
      journal.note(1, fmt::format("Door {}", gateway.to), region, {gateway.door});
    }
  }

  const Position start(std::make_shared<const Level>(board, PlayMode::Forward));
  const Moves moves = movesAlong(start, solution, Cell::None, Preference::FewestMoves).value();
  Budget limited = workshop.budget.branchForWork(kWorkForShorteningDungeon);
  const Moves shorter = optimiseDungeon(start, moves, Preference::FewestMoves, limited);
  if (workshop.budget.exhausted()) return std::nullopt;
  return LevelRecord{.games = {{"Solution", writeMoves(start, shorter)}},
                     .setup = std::make_shared<CrateSetup>(normalized(board))};
}

}  // namespace nudge::crates
