#include "record/tables/merging.h"

#include <algorithm>

#include "record/tables/history_tables.h"
#include "record/tables/solution_table.h"

namespace nudge {
namespace {

// Whether the moves of `part` are those that `whole` begins with.
bool leadsOnFrom(WrittenMoves whole, const WrittenMoves& part) {
  while (whole.last && whole.id() != part.id()) whole.cutTo(whole.last->begin);
  return whole.id() == part.id() &&
         (whole.length >= part.length || part.length == WrittenMoves::kAll);
}

std::size_t mergeHistory(Sqlite& record, const LevelKey& level, PlayMode mode,
                         const HistoryRecord& added, PresentLine present) {
  if (added.lines.empty()) return 0;
  const HistoryRecord before = readHistory(record, level, mode);
  HistoryRecord merged = before.lines.empty() ? added : before;
  for (const HistoryRecord::WrittenLine& line : added.lines) {
    const auto hasIt = [&](const HistoryRecord::WrittenLine& kept) {
      return leadsOnFrom(kept.moves, line.moves) &&
             (line.label.name.empty() || line.label.name == kept.label.name);
    };
    const std::size_t index = std::ranges::find_if(merged.lines, hasIt) - merged.lines.begin();
    if (index == merged.lines.size()) merged.lines.push_back(line);
    if (present == PresentLine::Follows && !before.lines.empty() &&
        &line == &added.lines[added.present]) {
      merged.present = index;
      merged.cursor = added.cursor;
    }
  }
  if (!before.lines.empty()) std::ranges::copy(added.known, std::back_inserter(merged.known));
  writeHistory(record, level, mode, before, merged);
  return merged.lines.size() - before.lines.size();
}

}  // namespace

std::vector<LevelKey> levelsIn(Sqlite& record) {
  std::vector<LevelKey> levels;
  record.run("SELECT identity FROM levels ORDER BY id", {},
             [&](const Sqlite::Row& row) { levels.push_back(row.text(0)); });
  return levels;
}

LevelEntry readEntry(Sqlite& record, const LevelKey& level) {
  return {level, readSolutions(record, level), readHistory(record, level, PlayMode::Forward),
          readHistory(record, level, PlayMode::Reverse)};
}

Merged mergeEntries(Sqlite& record, std::span<const LevelEntry> added, PresentLine present) {
  Merged merged;
  for (const auto& [level, solutions, forward, reverse] : added) {
    for (const Solution& solution : solutions)
      merged.solutions += writeSolution(record, level, solution);
    merged.lines += mergeHistory(record, level, PlayMode::Forward, forward, present);
    merged.lines += mergeHistory(record, level, PlayMode::Reverse, reverse, present);
  }
  return merged;
}

}  // namespace nudge
