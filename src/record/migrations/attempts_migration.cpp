#include "record/migrations/attempts_migration.h"

#include <map>
#include <numeric>

#include "base/text.h"
#include "record/tables/history_tables.h"

namespace nudge {
namespace {

void addLine(HistoryRecord& record, LineLabel label, const Stretch& stretch) {
  label.number = static_cast<LineNumber>(record.lines.size() + 1);
  WrittenMoves moves;
  if (!stretch.moves.empty())
    moves = {std::make_shared<const Stretch>(stretch), WrittenMoves::kAll};
  record.lines.push_back({std::move(label), std::move(moves)});
}

// Each attempt is its moves, with '\r' for the ends of their lines, the lengths of its plans, and
// then the assistance of each and an "h" after a hint, with tabs between the three.
void addAttempts(HistoryRecord& record, std::string_view text) {
  std::optional<Moment> restartedAt;
  for (const std::string_view line : split(text, '\n')) {
    const auto fields = split(line, '\t');
    if (fields.size() < 2) continue;
    const std::string_view marks = fields.size() > 2 ? fields[2] : "";
    const std::vector<std::size_t> lengths = planLengthsIn(fields[1]);
    addLine(record,
            {.seen = contains(marks, 'h') ? Assistance::Hints : Assistance::None,
             .restartedAt = restartedAt},
            {nullptr, 0, replaceAll(fields[0], "\r", "\n"), lengths, assistancesIn(marks)});
    restartedAt = {record.lines.back().label.number,
                   std::accumulate(lengths.begin(), lengths.end(), std::size_t{0})};
  }
}

void addKnownMoves(HistoryRecord& record, std::string_view text) {
  for (const std::string_view line : split(text, '\n')) {
    const auto fields = words(line);
    if (fields.size() != 7) continue;
    const auto offset = [&](std::size_t i) {
      return parseNumber<std::int16_t>(fields[i]).value_or(0);
    };
    const auto count = [&](std::size_t i) {
      return parseNumber<std::uint32_t>(fields[i]).value_or(1);
    };
    record.known.push_back({{offset(0), offset(1)},
                            {offset(2), offset(3)},
                            parseNumber<std::uint64_t>(fields[4]).value_or(0),
                            {static_cast<LineNumber>(count(5)), count(6)}});
  }
}

}  // namespace

void migrateAttempts(Sqlite& database) {
  std::map<std::pair<LevelKey, PlayMode>, HistoryRecord> records;
  const auto recordFor = [&](const Sqlite::Row& row) -> HistoryRecord& {
    return records[{row.text(0), row.as<bool>(1) ? PlayMode::Reverse : PlayMode::Forward}];
  };
  database.run(
      "SELECT identity, reversed, attempts, attempt, cursor, known_moves FROM old_histories JOIN "
      "levels ON id = level",
      {}, [&](const Sqlite::Row& row) {
        HistoryRecord& record = recordFor(row);
        addAttempts(record, row.text(2));
        record.present = row.as<std::size_t>(3);
        record.cursor = row.as<std::size_t>(4);
        addKnownMoves(record, row.text(5));
      });
  // Only crates are played in reverse, and such a game has a jump in square brackets.
  database.run(
      "SELECT identity, identity LIKE 'crates%' AND instr(text, '['), name, text FROM "
      "old_snapshots JOIN levels ON id = level ORDER BY name",
      {}, [&](const Sqlite::Row& row) {
        addLine(recordFor(row), {.name = row.text(2), .isBookmark = true},
                {nullptr, 0, row.text(3)});
      });
  for (const auto& [key, record] : records)
    writeHistory(database, key.first, key.second, {}, record);
  database.runScript("DROP TABLE old_histories; DROP TABLE old_snapshots;");
}

}  // namespace nudge
