#include "library/generating.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "files/puzzles.h"

namespace nudge {
namespace {

void requireKnownWishes(const Recipe& recipe, const Generator& generator) {
  std::vector<std::string> known;
  for (const auto names : {generator.shapes, generator.themes, generator.rooms})
    known.insert(known.end(), names.begin(), names.end());
  for (const std::string_view wish : split(recipe.wishes, '+')) {
    if (recipe.wishes.empty() || std::ranges::count(known, wish) > 0) continue;
    throw InputError(fmt::format("'{}' is no shape or theme for {}, which has {}", wish,
                                 recipe.kind, known.empty() ? "none" : join(known, ", ")));
  }
}

void requireFittingSize(Size size, const Generator& generator) {
  if (!generator.sizes)
    throw InputError(fmt::format("the size of {} cannot be chosen", generator.kind));
  const auto [least, most] = *generator.sizes;
  if (!Area::spanning({least.width, least.height}, {most.width, most.height})
           .contains({size.width, size.height})) {
    throw InputError(fmt::format("the size for {} is from {}x{} to {}x{}", generator.kind,
                                 least.width, least.height, most.width, most.height));
  }
}

std::string titleFor(const Recipe& recipe, const Generator& generator) {
  constexpr auto kMoods = std::to_array<std::string_view>(
      {"Quiet", "Windy", "Crooked", "Misty", "Narrow", "Sleepy", "Stubborn", "Hidden", "Tangled",
       "Lonely", "Busy", "Forgotten", "Sunny", "Moonlit", "Curious", "Restless"});
  constexpr auto kColours =
      std::to_array<std::string_view>({"amber", "copper", "silver", "golden", "ivory", "jade",
                                       "coral", "slate", "indigo", "crimson", "olive", "pearl"});
  Dice dice = recipe.dice();
  const std::string_view mood = dice.pick(kMoods);
  return fmt::format("{} {} {}", mood, dice.pick(kColours), generator.noun);
}

}  // namespace

std::vector<const Generator*> generators() {
  std::vector<const Generator*> all;
  for (const Puzzle* puzzle : puzzles()) {
    for (const Generator& generator : puzzle->traits().generators) all.push_back(&generator);
  }
  return all;
}

const Generator* generatorOf(std::string_view kind) {
  const std::vector<const Generator*> all = generators();
  const auto found = std::ranges::find(all, kind, &Generator::kind);
  return found != all.end() ? *found : nullptr;
}

const Puzzle& puzzleMaking(std::string_view kind) {
  for (const Puzzle* puzzle : puzzles()) {
    if (std::ranges::count(puzzle->traits().generators, kind, &Generator::kind) > 0) return *puzzle;
  }
  throw InputError(fmt::format("Nudge cannot make '{}'", kind));
}

std::optional<LevelRecord> generate(Recipe recipe, const GeneratorContext& context) {
  const Generator* generator = generatorOf(recipe.kind);
  if (generator == nullptr) throw InputError(fmt::format("Nudge cannot make '{}'", recipe.kind));
  if (!generator->hasTilings && recipe.tiling != Tiling::Square)
    throw InputError(fmt::format("{} is only played on squares", recipe.kind));
  requireKnownWishes(recipe, *generator);
  if (recipe.size) requireFittingSize(*recipe.size, *generator);
  if (!generator->hasSections) recipe.sections = Recipe().sections;

  std::optional<LevelRecord> level = generator->make(recipe, context);
  if (!level) return std::nullopt;
  if (!replay(*level->setup, level->games.front().moves).solved)
    throw std::logic_error("a generated level came with a wrong solution: " + recipe.toNote());
  level->title = titleFor(recipe, *generator);
  appendLine(level->notes, recipe.toNote());
  return level;
}

bool TwinFinder::add(const LevelRecord& level) {
  if (identities_.contains(level.setup->identity())) return false;
  for (std::string& twin : puzzleOf(*level.setup).twinIdentities(level.setup))
    identities_.insert(std::move(twin));
  return true;
}

// It gets harder through the week, visits another tiling on Wednesday, and ends with a dungeon.
Recipe recipeOfTheDay(std::chrono::year_month_day day) {
  constexpr std::array kDifficulties{2, 3, 3, 4, 4, 5, 3};
  // Named here, so that a new tiling does not change the puzzles of past days.
  constexpr std::array kVisited{Tiling::Hex, Tiling::Triangle, Tiling::Octagon};
  const unsigned weekday = std::chrono::weekday(std::chrono::sys_days(day)).iso_encoding() - 1;
  const std::uint64_t seed = static_cast<int>(day.year()) * 10'000 +
                             static_cast<unsigned>(day.month()) * 100 +
                             static_cast<unsigned>(day.day());
  return {weekday == 6 ? "dungeon" : "crates", seed,
          weekday == 2 ? kVisited[seed % kVisited.size()] : Tiling::Square, kDifficulties[weekday]};
}

}  // namespace nudge
