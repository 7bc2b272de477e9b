#include "puzzle/generator.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"

namespace nudge {

std::vector<std::string_view> Recipe::wishesAmong(std::span<const std::string_view> names) const {
  std::vector<std::string_view> found;
  for (const std::string_view wish : split(wishes, '+')) {
    if (const auto name = std::ranges::find(names, wish); name != names.end())
      found.push_back(*name);
  }
  return found;
}

std::vector<std::string_view> Recipe::choiceAmong(std::span<const std::string_view> names) const {
  const std::vector<std::string_view> wished = wishesAmong(names);
  return wished.empty() ? std::vector(names.begin(), names.end()) : wished;
}

std::string Recipe::toNote() const {
  std::string note =
      fmt::format("Generated: {} {} {} {} {}", kind, seed, nameOf(tiling), difficulty, sections);
  if (!wishes.empty()) note += ' ' + wishes;
  if (size) note += fmt::format(" {}x{}", size->width, size->height);
  return note;
}

std::optional<Recipe> Recipe::ofLevel(const LevelRecord& level) {
  const auto fields = words(noteOf(level, "Generated").value_or(""));
  if (fields.size() < 5) return std::nullopt;
  const auto seed = parseNumber<std::uint64_t>(fields[1]);
  const auto tiling = tilingNamed(fields[2]);
  const int difficulty = parseNumber<int>(fields[3]).value_or(0);
  const int sections = parseNumber<int>(fields[4]).value_or(0);
  if (!seed || !tiling || difficulty < 1 || difficulty > kHardest || sections < kFewestSections ||
      sections > kMostSections)
    return std::nullopt;
  Recipe recipe{std::string(fields[0]), *seed, *tiling, difficulty, sections};
  for (const std::string_view field : std::span(fields).subspan(5)) {
    recipe.size = parseSize(field);
    if (!recipe.size) recipe.wishes = field;
  }
  return recipe;
}

Dice Recipe::dice() const {
  std::uint64_t mixed = Dice(seed).next();
  for (const char letter : toNote())
    mixed = Dice(mixed + static_cast<unsigned char>(letter)).next();
  return Dice(mixed);
}

}  // namespace nudge
