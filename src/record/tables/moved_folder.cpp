#include "record/tables/moved_folder.h"

#include <fmt/core.h>

#include <optional>
#include <vector>

#include "base/files.h"
#include "base/text.h"
#include "system/files.h"

namespace nudge {
namespace {

// The folder with a separator at its end, as it stands at the start of an address.
std::string lastPrefix(Sqlite& database) {
  return database.text("SELECT value FROM settings WHERE name = 'folder'");
}

// Nothing for a file outside the folder.
std::optional<std::string> pathInside(const std::string& address, const std::string& prefix) {
  if (!prefix.empty() && address.starts_with(prefix)) {
    const std::string inside = address.substr(prefix.size());
    return prefix.ends_with('\\') ? replaceAll(inside, "\\", "/") : inside;
  }
  // Nudge 0.1 did not note its folder, which usually was this one.
  constexpr std::string_view kUsualEnd = "/.local/share/nudge/";
  const std::size_t found = prefix.empty() ? address.find(kUsualEnd) : std::string::npos;
  if (found == std::string::npos) return std::nullopt;
  return address.substr(found + kUsualEnd.size());
}

void readdress(Sqlite& database, std::string_view table, std::string_view column,
               const std::string& oldPrefix, const std::string& newPrefix) {
  std::vector<std::string> addresses;
  database.run(fmt::format("SELECT {} FROM {}", column, table), {},
               [&](const Sqlite::Row& row) { addresses.push_back(row.text(0)); });
  for (const std::string& address : addresses) {
    const std::optional<std::string> inside = pathInside(address, oldPrefix);
    if (!inside) continue;
    const std::string moved = newPrefix + asLocalPath(*inside);
    // Without the old folder's name, it is only a guess that the file was in it.
    if (!oldPrefix.empty() || pathExists(moved))
      database.run(fmt::format("UPDATE OR IGNORE {0} SET {1} = ? WHERE {1} = ?", table, column),
                   {moved, address});
  }
}

}  // namespace

void followMovedFolder(Sqlite& database, const std::filesystem::path& folder) {
  std::error_code failure;
  const std::string prefix = (realPath(folder, failure) / "").string();
  if (failure || lastPrefix(database) == prefix) return;
  database.transaction([&] {
    // Another window may have got here first.
    const std::string oldPrefix = lastPrefix(database);
    readdress(database, "places", "address", oldPrefix, prefix);
    readdress(database, "drafts", "file", oldPrefix, prefix);
    database.run("INSERT OR REPLACE INTO settings VALUES ('folder', ?)", {prefix});
  });
}

}  // namespace nudge
