#include "crates/generate/dungeon.h"

#include <fmt/core.h>

#include "base/text.h"
#include "crates/dungeon/dungeon_solver.h"
#include "crates/edit/walls.h"
#include "crates/generate/dependencies.h"
#include "crates/generate/section.h"
#include "crates/notation/move_text.h"
#include "puzzle/aids/themed_search.h"

namespace nudge::crates {
namespace {

// In positions and not in work, so that the solver's weights have no say in a level's par.
constexpr std::size_t kPositionsForShortening = 10'000;
constexpr Size kUsualSection{10, 8};

SectionSpec specFor(const FloorPlan& plan, std::size_t section, const Recipe& recipe) {
  const bool isLast = section + 1 == plan.sections.size();
  SectionSpec spec{.key = isLast ? Lock::None : static_cast<Lock>(section + 1),
                   .difficulty = recipe.difficulty};
  for (const std::string_view name : recipe.choiceAmong(kRoomNames))
    spec.rooms.push_back(valueNamed<RoomShape>(kRoomNames, name).value());
  for (const FloorPlan::Gateway& gateway : plan.gateways) {
    if (gateway.from == section) spec.doorsteps.push_back(gateway.wayBack.back());
    if (gateway.to != section) continue;
    spec.doorsteps.push_back(gateway.wayOn.back());
    if (!spec.entrance) spec.entrance = gateway.wayOn.back();
  }
  return spec;
}

// Returns false if the budget ends first.
bool buildSections(Dungeon& dungeon, std::string_view shape, const Recipe& recipe, Dice& dice,
                   const GeneratorContext& context) {
  const FloorPlan& plan = dungeon.plan;
  const ConstructionLog log(dungeon.board, context.construction);
  for (std::size_t section = 0; section < plan.sections.size(); ++section) {
    context.report(static_cast<float>(section) / static_cast<float>(plan.sections.size()));
    const Layout region = Layout(dungeon.board).within(Region(plan.sections[section]));
    for (const FloorPlan::Gateway& gateway : plan.gateways) {
      for (const Point p : gateway.wayOn) region.carve(p);
    }
    log.note(0, fmt::format("Section {} of the {}", section + 1, shape), region);
    auto runs = buildSection(region.within(Region(insideOf(plan.sections[section]))),
                             specFor(plan, section, recipe), dice, log, context.budget);
    if (!runs) return false;
    dungeon.stages.push_back(std::move(*runs));
    for (const FloorPlan::Gateway& gateway : plan.gateways) {
      if (gateway.from != section) continue;
      for (const Point p : gateway.wayBack) region.carve(p);
      *region.find(gateway.door) = {.ground = Ground::Door, .lock = static_cast<Lock>(gateway.to)};
      log.note(1, fmt::format("Door {}", gateway.to), region, {gateway.door});
    }
  }
  return true;
}

// Nothing if one of the `required` dependencies finds no place. Without any, it gets all that do.
std::optional<LevelRecord> attemptDungeon(const Recipe& recipe,
                                          std::span<const std::string_view> required, Dice& dice,
                                          const GeneratorContext& context) {
  const std::string_view shape = dice.pick(recipe.choiceAmong(kDungeonShapes));
  Dungeon dungeon{drawFloorPlan(shape, recipe.sections, recipe.size.value_or(kUsualSection),
                                recipe.tiling, dice)};
  dungeon.board = solidRock(recipe.tiling, dungeon.plan.size);
  if (!buildSections(dungeon, shape, recipe, dice, context)) return std::nullopt;

  const ConstructionLog log(dungeon.board, context.construction);
  for (const std::string_view name : recipe.choiceAmong(kDependencyNames)) {
    const Dependency dependency = valueNamed<Dependency>(kDependencyNames, name).value();
    if (!addDependency(dungeon, dependency, dice, log) && !required.empty()) return std::nullopt;
  }

  const Position start = dungeon.start();
  const Moves shorter = optimiseDungeon(start, dungeon.movesOfStages(dungeon.stages.size()).value(),
                                        Metric::MoveCount, context.budget, kPositionsForShortening);
  return LevelRecord{.games = {{"Solution", writeMoves(start, shorter)}},
                     .setup = std::make_shared<CrateSetup>(normalized(dungeon.board))};
}

}  // namespace

std::optional<LevelRecord> generateDungeon(const Recipe& recipe, const GeneratorContext& context) {
  return searchByThemes(
      recipe, context, {kDependencyNames},
      [&](std::span<const std::string_view> required, Dice& dice, int /*sizePercent*/) {
        return attemptDungeon(recipe, required, dice, context);
      });
}

}  // namespace nudge::crates
