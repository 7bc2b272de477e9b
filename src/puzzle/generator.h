#pragma once

#include <atomic>
#include <span>

#include "base/dice.h"
#include "puzzle/collection.h"

namespace nudge {

class Budget;

// All that decides a generated level. A generator ignores what it has no use for.
struct Recipe {
  static constexpr int kHardest = 5;
  static constexpr int kFewestSections = 2;
  static constexpr int kMostSections = 9;

  std::string kind;
  std::uint64_t seed = 0;
  Tiling tiling = Tiling::Square;
  int difficulty = 3;
  int sections = 5;
  std::string wishes;  // Names of shapes, themes and kinds of room, joined by '+'.
  std::optional<Size> size;

  // Those of the names that are wished for, in the order of the wishes.
  std::vector<std::string_view> wishesAmong(std::span<const std::string_view> names) const;
  // The names that are wished for, or all of them if none is. The seed decides between these.
  std::vector<std::string_view> choiceAmong(std::span<const std::string_view> names) const;

  // As a level's "Generated:" note.
  std::string toNote() const;
  static std::optional<Recipe> ofLevel(const LevelRecord& level);

  // Every ingredient changes the numbers, so that no two recipes start out alike.
  Dice dice() const;
};

// One step in making a level, for the debugger.
struct ConstructionStep {
  std::uint32_t depth = 0;
  std::string label;
  std::shared_ptr<const Setup> setup;  // Afterwards.
  std::vector<Point> region;           // All that the step could touch.
  std::vector<Point> cells;            // What it did touch.
};
using Construction = std::vector<ConstructionStep>;

// What a generator works with. Only the budget's end can change its result, and then to nothing.
struct GeneratorContext {
  Budget& budget;
  std::atomic<float>* progress = nullptr;  // From 0 to 1.
  Construction* construction = nullptr;
  std::size_t threads = 1;

  void report(float done) const {
    if (progress != nullptr) *progress = done;
  }
};

struct Generator {
  struct Sizes {
    Size least;

    Size most;
  };

  std::string_view kind;   // On the command line.
  std::string_view title;  // In the window.
  std::string_view noun;   // For the titles of its levels.
  // Gives a level's setup and a solution.
  std::optional<LevelRecord> (*make)(const Recipe&, const GeneratorContext&);
  std::span<const std::string_view> themes;  // What a level can be made to need.
  std::span<const std::string_view> shapes;
  std::span<const std::string_view> rooms;
  std::optional<Sizes> sizes;  // If a recipe can choose one.
  bool hasTilings = false;
  bool hasSections = false;
};

}  // namespace nudge
