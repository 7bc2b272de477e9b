#include "crates/generate/dungeon.h"

#include <fmt/core.h>

#include "base/text.h"
#include "crates/edit/walls.h"
#include "crates/generate/dependencies.h"
#include "crates/generate/section.h"
#include "crates/notation/move_text.h"
#include "crates/solve/optimiser.h"
#include "puzzle/aids/themed_search.h"
#include "search/threads.h"

namespace nudge::crates {
namespace {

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

// It touches nothing outside the section, so several can be built at once.
std::optional<std::vector<Run>> buildSectionWithDoors(Dungeon& dungeon, std::size_t section,
                                                      std::string_view shape, const Recipe& recipe,
                                                      Dice dice, const GeneratorContext& context) {
  const FloorPlan& plan = dungeon.plan;
  const ConstructionLog log(dungeon.board, context.construction);
  const Layout region = Layout(dungeon.board).within(Region(plan.sections[section]));
  for (const FloorPlan::Gateway& gateway : plan.gateways) {
    for (const Point p : gateway.wayOn) region.carve(p);
  }
  log.note(0, fmt::format("Section {} of the {}", section + 1, shape), region);
  auto runs = buildSection(region.within(Region(insideOf(plan.sections[section]))),
                           specFor(plan, section, recipe), dice, log, context.budget);
  for (const FloorPlan::Gateway& gateway : plan.gateways) {
    if (gateway.from != section) continue;
    for (const Point p : gateway.wayBack) region.carve(p);
    *region.find(gateway.door) = {.ground = Ground::Door, .lock = static_cast<Lock>(gateway.to)};
    log.note(1, fmt::format("Door {}", gateway.to), region, {gateway.door});
  }
  return runs;
}

// Returns false if the budget ends first.
bool buildSections(Dungeon& dungeon, std::string_view shape, const Recipe& recipe, Dice& dice,
                   const GeneratorContext& context) {
  const std::size_t count = dungeon.plan.sections.size();
  const Dice forSections(dice.next());
  // A step of the construction is a picture of the whole board.
  const std::size_t threads = context.construction != nullptr ? 1 : context.threads;
  runInOrder(count, threads, context.budget, [&](std::size_t section, Budget& budget) {
    const auto runs =
        buildSectionWithDoors(dungeon, section, shape, recipe, forSections.fork(section),
                              {budget, nullptr, context.construction});
    return [&, runs] {
      dungeon.stages.push_back(runs.value());
      context.report(static_cast<float>(dungeon.stages.size()) / static_cast<float>(count));
      return true;
    };
  });
  return dungeon.stages.size() == count;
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
  const Moves shorter =
      tidied(start, dungeon.movesOfStages(dungeon.stages.size()).value(), context.budget);
  return LevelRecord{.games = {{"Solution", writeMoves(start, shorter)}},
                     .setup = std::make_shared<CrateSetup>(normalized(dungeon.board))};
}

}  // namespace

std::optional<LevelRecord> generateDungeon(const Recipe& recipe, const GeneratorContext& context) {
  // The first attempt nearly always succeeds, so the threads go to its sections instead.
  return searchByThemes(recipe, {context.budget, nullptr, context.construction}, {kDependencyNames},
                        [&](std::span<const std::string_view> required, Dice& dice,
                            int /*sizePercent*/, const GeneratorContext& own) {
                          return attemptDungeon(
                              recipe, required, dice,
                              {own.budget, context.progress, own.construction, context.threads});
                        });
}

}  // namespace nudge::crates
