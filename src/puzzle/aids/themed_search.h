#pragma once

#include <algorithm>
#include <functional>

#include "puzzle/generator.h"

namespace nudge {

// A puzzle's themes, each of which has a `name`.
template <class Theme>
class ThemeList {
 public:
  explicit ThemeList(std::vector<Theme> themes) : themes_(std::move(themes)) {
    for (const Theme& theme : themes_) names_.push_back(theme.name);
  }

  std::span<const Theme> all() const { return themes_; }
  std::span<const std::string_view> names() const { return names_; }
  // The theme has to exist.
  const Theme& named(std::string_view name) const {
    return *std::ranges::find(themes_, name, &Theme::name);
  }
  std::vector<const Theme*> named(std::span<const std::string_view> names) const {
    std::vector<const Theme*> chosen(names.size());
    std::ranges::transform(names, chosen.begin(),
                           [this](std::string_view name) { return &named(name); });
    return chosen;
  }

 private:
  std::vector<Theme> themes_;
  std::vector<std::string_view> names_;
};

// One try at a level that needs these themes. `sizePercent` is how much of the full size to insist
// on, in percent. Several run at once, each with a context of its own.
using ThemedAttempt =
    std::function<std::optional<LevelRecord>(std::span<const std::string_view> themes, Dice& dice,
                                             int sizePercent, const GeneratorContext& own)>;

struct ThemeChoice {
  std::span<const std::string_view> known;
  // If the recipe names none, the seed picks this many, from those that need not be asked for.
  int count = 0;
  std::span<const std::string_view> usual = known;
  // An attempt that is slow to succeed seldom does, so a fresh one is the better bet. Each later
  // one is allowed a little more.
  std::optional<std::uint64_t> workOfFirst;
  std::uint64_t mostWork = UINT64_MAX;  // For all the attempts at a recipe with wishes.
};

// Tries again and again, insisting on less each time. Throws InputError if the recipe's wishes do
// not seem to go together.
std::optional<LevelRecord> searchByThemes(const Recipe& recipe, const GeneratorContext& context,
                                          const ThemeChoice& choice, const ThemedAttempt& attempt);

}  // namespace nudge
