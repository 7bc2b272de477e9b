#pragma once

#include <chrono>
#include <set>

#include "puzzle/puzzle.h"

namespace nudge {

// Those of every puzzle.
std::vector<const Generator*> generators();
const Generator* generatorOf(std::string_view kind);
// The one that such a generator belongs to. Throws InputError.
const Puzzle& puzzleMaking(std::string_view kind);

// A level with a title, its recipe as a note, and a solution that has been replayed. Nothing if the
// budget ends first. Throws InputError for a recipe that no generator takes.
std::optional<LevelRecord> generate(Recipe recipe, const GeneratorContext& context);

// Remembers levels, however they are turned or mirrored.
class TwinFinder {
 public:
  // Returns whether it is the first of its kind.
  bool add(const LevelRecord& level);

 private:
  std::set<std::string> identities_;
};

Recipe recipeOfTheDay(std::chrono::year_month_day day);

}  // namespace nudge
