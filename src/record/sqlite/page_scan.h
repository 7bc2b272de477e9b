#pragma once

#include <optional>
#include <vector>

#include "record/sqlite/sqlite.h"

// SQLite reaches a row through the file's header, its schema and a table's inner pages, so that one
// bad page hides many good ones, and its own tool for recovery is not part of the library. This
// reads each page for itself, as "Database File Format" describes them.
namespace nudge {

struct FoundRow {
  std::optional<std::int64_t> rowid;  // None for a row of an index or of a table WITHOUT ROWID.
  std::vector<Sqlite::Value> values;  // They are only valid during the visit.
};

class PageScan {
 public:
  // A page that the disk does not give up counts as empty. Throws DatabaseError if most do.
  explicit PageScan(const std::filesystem::path& database);

  std::int64_t versionInHeader() const;
  // A row does not say which table it is from.
  void forEachRow(const std::function<void(const FoundRow&)>& visit) const;

 private:
  std::string_view page(std::uint64_t number) const;
  std::vector<bool> freePages() const;
  void visitCell(std::string_view cell, char pageKind,
                 const std::function<void(const FoundRow&)>& visit) const;

  std::string bytes_;
};

}  // namespace nudge
