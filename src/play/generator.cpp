#include "play/generator.h"

#include <fmt/core.h>

#include "base/text.h"

namespace nudge {

std::string Recipe::toNote() const {
  return std::string(trimEnd(fmt::format("Generated: {} {} {} {} {} {}", kind, seed, nameOf(tiling),
                                         difficulty, sections, shape)));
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
  return Recipe{std::string(fields[0]),
                *seed,
                *tiling,
                difficulty,
                sections,
                std::string(fields.size() > 5 ? fields[5] : "")};
}

Dice Recipe::dice() const {
  std::uint64_t mixed = Dice(seed).next();
  for (const char letter : toNote())
    mixed = Dice(mixed + static_cast<unsigned char>(letter)).next();
  return Dice(mixed);
}

}  // namespace nudge
