#include "record/sqlite/salvage.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"

namespace nudge {
namespace {

struct TableShape {
  struct Column {
    std::string name;
    std::string type;
    bool isRequired = false;  // A column that was added later is missing from older rows.
    bool isKey = false;

    friend bool operator==(const Column&, const Column&) = default;
  };

  std::string name;
  bool hasRowid = true;
  std::vector<Column> columns;

  friend bool operator==(const TableShape&, const TableShape&) = default;

  // Such a column is stored as NULL.
  bool beginsWithRowid() const {
    return hasRowid && columns[0].isKey && columns[0].type == "INTEGER" &&
           std::ranges::count(columns, true, &Column::isKey) == 1;
  }

  bool fits(const FoundRow& row) const {
    if (row.rowid.has_value() != hasRowid || row.values.size() > columns.size()) return false;
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const bool isNull =
          i >= row.values.size() || std::holds_alternative<std::monostate>(row.values[i]);
      if (i == 0 && beginsWithRowid() ? !isNull
          : isNull                    ? columns[i].isRequired
                                      : std::holds_alternative<std::int64_t>(row.values[i]) !=
                         (columns[i].type == "INTEGER"))
        return false;
    }
    return !row.values.empty();
  }

  void insert(FoundRow row, Sqlite& database) const {
    if (beginsWithRowid()) row.values[0] = *row.rowid;
    std::vector<std::string> names;
    for (std::size_t i = 0; i < row.values.size(); ++i) names.push_back(columns[i].name);
    database.runWith(
        fmt::format("INSERT OR IGNORE INTO {} ({}) VALUES ({})", name, join(names, ","),
                    join(std::vector<std::string>(names.size(), "?"), ",")),
        row.values);
  }
};

std::vector<TableShape> shapesIn(Sqlite& database) {
  std::vector<TableShape> tables;
  database.run(
      "SELECT t.name, t.sql NOT LIKE '%WITHOUT ROWID', c.name, c.type, c.\"notnull\" AND "
      "c.dflt_value IS NULL, c.pk FROM sqlite_master t, pragma_table_info(t.name) c "
      "WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.name, c.cid",
      {}, [&](const Sqlite::Row& row) {
        if (tables.empty() || tables.back().name != row.text(0))
          tables.push_back({row.text(0), row.as<bool>(1)});
        tables.back().columns.push_back(
            {row.text(2), row.text(3), row.as<bool>(4), row.as<bool>(5)});
      });
  return tables;
}

}  // namespace

std::size_t salvageRows(const PageScan& damaged, Sqlite& empty) {
  const std::vector<TableShape> tables = shapesIn(empty);
  std::size_t fitted = 0;
  empty.transaction([&] {
    damaged.forEachRow([&](const FoundRow& row) {
      const auto table =
          std::ranges::find_if(tables, [&](const TableShape& shape) { return shape.fits(row); });
      if (table == tables.end()) return;
      table->insert(row, empty);
      ++fitted;
    });
  });
  return fitted;
}

bool haveSameTables(Sqlite& a, Sqlite& b) { return shapesIn(a) == shapesIn(b); }

}  // namespace nudge
