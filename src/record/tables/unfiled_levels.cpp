#include "record/tables/unfiled_levels.h"

namespace nudge {

std::vector<UnfiledLevels> unfiledLevelsIn(Sqlite& record) {
  std::vector<UnfiledLevels> all;
  record.run("SELECT file, text FROM unfiled_levels ORDER BY id", {}, [&](const Sqlite::Row& row) {
    all.push_back({row.text(0), row.text(1)});
  });
  return all;
}

void writeUnfiledLevels(Sqlite& record, const UnfiledLevels& levels) {
  deleteUnfiledLevels(record, levels);
  record.run("INSERT INTO unfiled_levels (file, text) VALUES (?, ?)", {levels.file, levels.text});
}

void deleteUnfiledLevels(Sqlite& record, const UnfiledLevels& levels) {
  record.run("DELETE FROM unfiled_levels WHERE file = ? AND text = ?", {levels.file, levels.text});
}

}  // namespace nudge
