#include "record/tables/solution_table.h"

#include <fmt/core.h>

#include "record/tables/assistance_numbers.h"

namespace nudge {
namespace {

constexpr std::string_view kColumns =
    "moves, pushes, origin, help, name, collection, caption, early_star, proved_best";
constexpr int kNextColumn = 9;

Solution solutionIn(const Sqlite::Row& row) {
  return {{},
          {row.as<std::uint32_t>(0), row.as<std::uint32_t>(1)},
          originNamed(row.text(2)).value_or(Origin::Imported),
          assistanceNumbered(row.number(3)),
          row.text(4),
          {row.text(5), row.text(6)},
          row.as<bool>(7),
          row.as<std::uint32_t>(8)};
}

}  // namespace

std::vector<Solution> readSolutions(Sqlite& database, const LevelKey& level) {
  static const std::string select = fmt::format(
      "SELECT {}, text, solutions.checksum <> fingerprint(level, origin, text) FROM solutions JOIN "
      "levels ON levels.id = level WHERE identity = ? ORDER BY solutions.id",
      kColumns);
  std::vector<Solution> solutions;
  database.run(select, {level}, [&](const Sqlite::Row& row) {
    if (row.as<bool>(kNextColumn + 1)) throw DatabaseError::damaged();
    solutions.emplace_back(solutionIn(row)).moves = row.text(kNextColumn);
  });
  return solutions;
}

void forEachSolution(Sqlite& database,
                     const std::function<void(const LevelKey&, const Solution&)>& visit) {
  database.run(
      fmt::format("SELECT {}, identity FROM solutions JOIN levels ON levels.id = level", kColumns),
      {}, [&](const Sqlite::Row& row) { visit(row.text(kNextColumn), solutionIn(row)); });
}

bool writeSolution(Sqlite& database, const LevelKey& level, const Solution& added) {
  static const std::string selectSame = fmt::format(
      "SELECT {}, id FROM solutions WHERE level = ?1 AND checksum = fingerprint(?1, ?2, ?3) AND "
      "origin = ?2 AND text = ?3",
      kColumns);
  static const std::string replace = fmt::format(
      "INSERT OR REPLACE INTO solutions ({}, level, text, id, checksum) VALUES (?1, ?2, ?3, ?4, "
      "?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, fingerprint(?10, ?3, ?11))",
      kColumns);
  const std::int64_t levelRow = rowOfLevel(database, level);
  Solution solution = added;
  Sqlite::Value id = std::monostate();  // SQLite then picks a new one.
  database.run(selectSame, {levelRow, nameOf(added.origin), added.moves},
               [&](const Sqlite::Row& row) {
                 solution = solutionIn(row).mergedWith(added);
                 id = row.number(kNextColumn);
               });
  database.run(replace, {solution.score.moves, solution.score.pushes, nameOf(solution.origin),
                         numberOf(solution.assistance), solution.name, solution.wonAs.collection,
                         solution.wonAs.caption, stored(solution.hasEarlyStar),
                         stored(solution.provedBest.to_ulong()), levelRow, added.moves, id});
  return std::holds_alternative<std::monostate>(id);
}

void renameSolution(Sqlite& database, const LevelKey& level, const Solution& renamed) {
  database.run("UPDATE solutions SET name = ? WHERE level = ? AND origin = ? AND text = ?",
               {renamed.name, rowOfLevel(database, level), nameOf(renamed.origin), renamed.moves});
}

void deleteSolution(Sqlite& database, const LevelKey& level, const Solution& solution) {
  database.run("DELETE FROM solutions WHERE level = ? AND origin = ? AND text = ?",
               {rowOfLevel(database, level), nameOf(solution.origin), solution.moves});
}

}  // namespace nudge
