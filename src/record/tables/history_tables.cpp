#include "record/tables/history_tables.h"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "base/text.h"
#include "record/tables/assistance_numbers.h"

namespace nudge {
namespace {

using WrittenLine = HistoryRecord::WrittenLine;
using Stretches = std::unordered_map<Fingerprint, std::shared_ptr<const Stretch>>;

// The column `hinted` holds an index into this.
constexpr std::array kSeen{Assistance::None, Assistance::Hints, Assistance::AllWarnings};

// 0 if there is none.
std::int64_t rowOfHistory(Sqlite& database, const LevelKey& level, PlayMode mode) {
  return database.number(
      "SELECT histories.id FROM histories JOIN levels ON levels.id = level WHERE identity = ? AND "
      "reversed = ?",
      {level, stored(mode == PlayMode::Reverse)});
}

// A stretch begins later than its parent does, so in this order every parent comes first.
Stretches readStretches(Sqlite& database, std::int64_t history) {
  Stretches stretches{{Fingerprint(), nullptr}};
  database.run(
      "SELECT id, parent, first_move, moves, plans, helps, checksum <> fingerprint(history, id, "
      "parent, first_move, plans, helps, moves) FROM stretches WHERE history = ? ORDER BY "
      "first_move",
      {history}, [&](const Sqlite::Row& row) {
        if (row.as<bool>(6)) throw DatabaseError::damaged();
        const auto id = row.as<Fingerprint>(0);
        const auto parent = stretches.find(row.as<Fingerprint>(1));
        if (parent == stretches.end()) return;
        stretches.try_emplace(id, std::make_shared<const Stretch>(Stretch{
                                      parent->second, row.as<std::size_t>(2), row.text(3),
                                      planLengthsIn(row.text(4)), assistancesIn(row.text(5)), id}));
      });
  return stretches;
}

void readLines(Sqlite& database, std::int64_t history, HistoryRecord& record) {
  const Stretches stretches = readStretches(database, history);
  database.run(
      "SELECT number, name, bookmark, hinted, restart_line, restart_move, lines.stretch, length, "
      "number = line AND lines.stretch = histories.stretch, cursor, settled_win "
      "FROM lines JOIN histories ON id = history WHERE history = ? ORDER BY number",
      {history}, [&](const Sqlite::Row& row) {
        const auto last = stretches.find(row.as<Fingerprint>(6));
        if (last == stretches.end()) return;
        LineLabel label{row.as<LineNumber>(0), row.text(1), row.as<bool>(2)};
        label.seen = kSeen[std::min(row.as<std::size_t>(3), kSeen.size() - 1)];
        label.settledWin = row.as<std::size_t>(10);
        if (row.number(4) != 0) label.restartedAt = {row.as<LineNumber>(4), row.as<std::size_t>(5)};
        if (row.as<bool>(8)) {
          record.present = record.lines.size();
          record.cursor = row.as<std::size_t>(9);
        }
        record.lines.push_back({std::move(label), {last->second, row.as<std::size_t>(7)}});
      });
}

// From the last one back, until one is there already.
void writeStretches(Sqlite& database, std::int64_t history, const Stretch* last) {
  const auto isStored = [&](const Stretch& stretch) {
    return database.number("SELECT 1 FROM stretches WHERE history = ? AND id = ?",
                           {history, stored(stretch.id)}) != 0;
  };
  for (const Stretch* stretch = last; stretch != nullptr && !isStored(*stretch);
       stretch = stretch->parent.get()) {
    std::string plans;
    std::string assistances;
    for (const std::size_t length : stretch->planLengths) plans += std::to_string(length) + ' ';
    for (const Assistance assistance : stretch->assistances)
      assistances += std::to_string(numberOf(assistance));
    database.run(
        "INSERT INTO stretches VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, fingerprint(?1, ?2, ?3, ?4, ?5, "
        "?6, ?7))",
        {history, stored(stretch->id), stretch->parent ? stored(stretch->parent->id) : 0,
         stored(stretch->begin), plans, assistances, stretch->moves});
  }
}

void writeLines(Sqlite& database, std::int64_t history, std::span<const WrittenLine> before,
                std::span<const WrittenLine> after) {
  for (const WrittenLine& line : before) {
    if (std::ranges::find(after, line) != after.end()) continue;
    database.run(
        "DELETE FROM lines WHERE history = ? AND number = ? AND stretch = ? AND length = ? AND "
        "name = ?",
        {history, stored(line.label.number), stored(line.moves.id()), stored(line.moves.length),
         line.label.name});
  }
  for (const WrittenLine& line : after) {
    if (std::ranges::find(before, line) != before.end()) continue;
    writeStretches(database, history, line.moves.last.get());
    const LineLabel& label = line.label;
    const Moment restart = label.restartedAt.value_or(Moment{LineNumber()});
    database.run(
        "INSERT OR REPLACE INTO lines VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, "
        "fingerprint(?1, ?3, ?4))",
        {history, stored(label.number), stored(line.moves.id()), stored(line.moves.length),
         label.name, stored(label.isBookmark), std::ranges::find(kSeen, label.seen) - kSeen.begin(),
         stored(restart.line), stored(restart.cursor), stored(label.settledWin)});
  }
}

// Another window that still needs one of them writes it again.
void dropUnusedStretches(Sqlite& database, std::int64_t history) {
  database.run(
      "WITH RECURSIVE used (id) AS (SELECT stretch FROM lines WHERE history = ?1 UNION "
      "SELECT parent FROM used CROSS JOIN stretches USING (id) WHERE history = ?1) "
      "DELETE FROM stretches WHERE history = ?1 AND id NOT IN used",
      {history});
}

void writeKnownMoves(Sqlite& database, std::int64_t history,
                     std::span<const HistoryRecord::Known> before,
                     std::span<const HistoryRecord::Known> after) {
  const auto keyOf = [](const HistoryRecord::Known& known) {
    return std::tuple(known.from.x, known.from.y, known.to.x, known.to.y, known.context);
  };
  std::set<decltype(keyOf({}))> written;
  for (const HistoryRecord::Known& known : before) written.insert(keyOf(known));
  for (const HistoryRecord::Known& known : after) {
    if (written.contains(keyOf(known))) continue;
    database.run("INSERT OR IGNORE INTO known_moves VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                 {history, known.from.x, known.from.y, known.to.x, known.to.y,
                  stored(known.context), stored(known.number.line), known.number.move});
  }
}

}  // namespace

std::vector<std::size_t> planLengthsIn(std::string_view text) {
  std::vector<std::size_t> lengths;
  for (const std::string_view length : words(text))
    lengths.push_back(parseNumber<std::size_t>(length).value_or(0));
  return lengths;
}

std::vector<Assistance> assistancesIn(std::string_view text) {
  std::vector<Assistance> assistances;
  for (const char digit : text) {
    if (isDigit(digit)) assistances.push_back(assistanceNumbered(digit - '0'));
  }
  return assistances;
}

HistoryRecord readHistory(Sqlite& database, const LevelKey& level, PlayMode mode) {
  HistoryRecord record;
  const std::int64_t history = rowOfHistory(database, level, mode);
  if (history == 0) return record;
  readLines(database, history, record);
  database.run(
      "SELECT from_x, from_y, to_x, to_y, context, line, move FROM known_moves WHERE history = ?",
      {history}, [&](const Sqlite::Row& row) {
        record.known.push_back({{row.as<std::int16_t>(0), row.as<std::int16_t>(1)},
                                {row.as<std::int16_t>(2), row.as<std::int16_t>(3)},
                                row.as<std::uint64_t>(4),
                                {row.as<LineNumber>(5), row.as<std::uint32_t>(6)}});
      });
  return record;
}

void writeHistory(Sqlite& database, const LevelKey& level, PlayMode mode,
                  const HistoryRecord& before, const HistoryRecord& after) {
  if (after.lines.empty()) return;
  const std::int64_t history = rowOfHistory(database, level, mode);
  if (history == 0) {
    database.run("INSERT INTO histories (level, reversed) VALUES (?, ?)",
                 {rowOfLevel(database, level), stored(mode == PlayMode::Reverse)});
    // If there was anything before, it went with a damaged database.
    return writeHistory(database, level, mode, {}, after);
  }
  writeLines(database, history, before.lines, after.lines);
  if (after.lines.size() < before.lines.size()) dropUnusedStretches(database, history);
  writeKnownMoves(database, history, before.known, after.known);
  const WrittenLine& present = after.lines[std::min(after.present, after.lines.size() - 1)];
  database.run(
      "UPDATE histories SET line = ?, stretch = ?, cursor = ? WHERE id = ?",
      {stored(present.label.number), stored(present.moves.id()), stored(after.cursor), history});
}

}  // namespace nudge
