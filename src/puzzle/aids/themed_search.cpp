#include "puzzle/aids/themed_search.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "search/threads.h"

namespace nudge {

std::optional<LevelRecord> searchByThemes(const Recipe& recipe, const GeneratorContext& context,
                                          const ThemeChoice& choice, const ThemedAttempt& attempt) {
  constexpr int kAttemptsBeforeSettling = 30;
  constexpr int kAttemptsBeforeGivingUp = 60;
  constexpr std::size_t kMostThemes = 6;
  const std::vector<std::string_view> wished = recipe.wishesAmong(choice.known);
  if (wished.size() > kMostThemes)
    throw InputError(fmt::format("a level can have at most {} themes", kMostThemes));
  const bool mayGiveUp = !recipe.wishes.empty();
  std::optional<LevelRecord> found;
  std::uint64_t work = 0;
  context.report(1.0F / 3);
  runInOrder(SIZE_MAX, context.threads, context.budget, [&](std::size_t number, Budget& budget) {
    const auto attempts = static_cast<int>(number);
    Dice dice = recipe.dice().fork(number);
    std::vector<std::string_view> themes = wished;
    while (wished.empty() && std::ssize(themes) < choice.count) {
      const std::string_view theme = dice.pick(choice.usual);
      if (std::ranges::count(themes, theme) == 0) themes.push_back(theme);
    }
    Construction steps;
    const std::uint64_t start = budget.meter().reading();
    const std::uint64_t eighths = 8 + std::min<std::size_t>(number, kAttemptsBeforeGivingUp);
    Budget limited = budget.branch(
        {.work = choice.workOfFirst ? *choice.workOfFirst / 8 * eighths : UINT64_MAX});
    std::optional<LevelRecord> level =
        attempt(themes, dice, 90 - 90 * attempts / kAttemptsBeforeSettling,
                {limited, nullptr, context.construction != nullptr ? &steps : nullptr});
    if (limited.exhausted()) level.reset();
    return [&, attempts, level, steps, spent = budget.meter().reading() - start] {
      found = level;
      work += spent;
      if (context.construction != nullptr) *context.construction = steps;
      context.report(static_cast<float>(attempts + 2) / static_cast<float>(attempts + 4));
      if (!found && mayGiveUp &&
          (attempts + 1 == kAttemptsBeforeGivingUp || work >= choice.mostWork))
        throw InputError(fmt::format("no level was found that needs '{}'", recipe.wishes));
      return !found;
    };
  });
  return found;
}

}  // namespace nudge
