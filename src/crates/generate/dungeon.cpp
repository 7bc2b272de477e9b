#include "crates/generate/dungeon.h"

#include <fmt/core.h>

#include "crates/dungeon/dungeon_solver.h"
#include "crates/edit/walls.h"
#include "crates/generate/section.h"
#include "crates/notation/move_text.h"

namespace nudge::crates {
namespace {

// In positions and not in work, so that the solver's weights have no say in a level's par.
constexpr std::size_t kPositionsForShortening = 10'000;

SectionSpec specFor(const FloorPlan& plan, std::size_t section, int difficulty) {
  const bool isLast = section + 1 == plan.sections.size();
  SectionSpec spec{.key = isLast ? Lock::None : static_cast<Lock>(section + 1),
                   .difficulty = difficulty};
  for (const FloorPlan::Gateway& gateway : plan.gateways) {
    if (gateway.from == section) spec.doorsteps.push_back(gateway.wayBack.back());
    if (gateway.to != section) continue;
    spec.doorsteps.push_back(gateway.wayOn.back());
    if (!spec.entrance) spec.entrance = gateway.wayOn.back();
  }
  return spec;
}

}  // namespace

std::optional<LevelRecord> generateDungeon(const Recipe& recipe, const GeneratorContext& context) {
  Dice dice = recipe.dice();
  const std::string_view shape = recipe.shape.empty() ? dice.pick(kDungeonShapes) : recipe.shape;
  const FloorPlan plan = drawFloorPlan(shape, recipe.sections, recipe.tiling, dice);
  Board board = solidRock(recipe.tiling, plan.size);
  const ConstructionLog log(board, context.construction);

  std::vector<Run> solution;
  for (std::size_t section = 0; section < plan.sections.size(); ++section) {
    context.report(static_cast<float>(section) / static_cast<float>(plan.sections.size()));
    const Layout region = Layout(board).within(Region(plan.sections[section]));
    for (const FloorPlan::Gateway& gateway : plan.gateways) {
      for (const Point p : gateway.wayOn) region.carve(p);
    }
    log.note(0, fmt::format("Section {} of the {}", section + 1, shape), region);
    const auto runs =
        buildSection(region.within(Region(insideOf(plan.sections[section]))),
                     specFor(plan, section, recipe.difficulty), dice, log, context.budget);
    if (!runs) return std::nullopt;
    solution.insert(solution.end(), runs->begin(), runs->end());
    for (const FloorPlan::Gateway& gateway : plan.gateways) {
      if (gateway.from != section) continue;
      for (const Point p : gateway.wayBack) region.carve(p);
      *region.find(gateway.door) = {.ground = Ground::Door, .lock = static_cast<Lock>(gateway.to)};
      log.note(1, fmt::format("Door {}", gateway.to), region, {gateway.door});
    }
  }

  const Position start(std::make_shared<const Level>(board, PlayMode::Forward));
  const Moves moves = movesAlong(start, solution, Cell::None, Preference::FewestMoves).value();
  const Moves shorter =
      optimiseDungeon(start, moves, Metric::MoveCount, context.budget, kPositionsForShortening);
  if (context.budget.exhausted()) return std::nullopt;
  return LevelRecord{.games = {{"Solution", writeMoves(start, shorter)}},
                     .setup = std::make_shared<CrateSetup>(normalized(board))};
}

}  // namespace nudge::crates
