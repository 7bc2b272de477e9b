#include "library/shelves/indexed_level.h"

#include "files/puzzles.h"
#include "search/budget.h"

namespace nudge {

IndexedLevel indexed(const Collection& collection, std::size_t level) {
  const LevelRecord& record = collection.levels[level];
  IndexedLevel result{record.title, collection.authorOf(record), record.setup->crateCount()};
  if (record.setup->problem()) return result;
  for (const std::string& twin : puzzleOf(*record.setup).twinIdentities(record.setup))
    result.twins.push_back(fingerprintOf(twin));
  return result;
}

std::optional<std::vector<IndexedLevel>> indexedLevelsOf(const Collection& collection,
                                                         Budget& budget) {
  std::vector<IndexedLevel> levels;
  while (levels.size() < collection.levels.size()) {
    if (budget.exhausted()) return std::nullopt;
    levels.push_back(indexed(collection, levels.size()));
  }
  return levels;
}

}  // namespace nudge
