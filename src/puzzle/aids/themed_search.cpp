#include "puzzle/aids/themed_search.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "search/budget.h"

namespace nudge {

std::optional<LevelRecord> searchByThemes(const Recipe& recipe, const GeneratorContext& context,
                                          const ThemeChoice& choice, const ThemedAttempt& attempt) {
  constexpr int kAttemptsBeforeSettling = 20;
  constexpr int kAttemptsBeforeGivingUp = 60;
  constexpr std::size_t kMostThemes = 6;
  const std::vector<std::string_view> wished = recipe.wishesAmong(choice.known);
  if (wished.size() > kMostThemes)
    throw InputError(fmt::format("a level can have at most {} themes", kMostThemes));
  Dice dice = recipe.dice();
  for (int attempts = 0; !context.budget.exhausted(); ++attempts) {
    if (attempts == kAttemptsBeforeGivingUp && !recipe.wishes.empty())
      throw InputError(fmt::format("no level was found that needs '{}'", recipe.wishes));
    context.report(static_cast<float>(attempts + 1) / static_cast<float>(attempts + 3));
    if (context.construction != nullptr) context.construction->clear();
    std::vector<std::string_view> themes = wished;
    while (wished.empty() && std::ssize(themes) < choice.count) {
      const std::string_view theme = dice.pick(choice.usual);
      if (std::ranges::count(themes, theme) == 0) themes.push_back(theme);
    }
    auto level = attempt(themes, dice, 90 - 90 * attempts / kAttemptsBeforeSettling);
    if (level && !context.budget.exhausted()) return level;
  }
  return std::nullopt;
}

}  // namespace nudge
