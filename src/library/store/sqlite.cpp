#include "library/store/sqlite.h"

#include <sqlite3.h>

namespace nudge {

std::int64_t Sqlite::Row::number(int column) const {
  return sqlite3_column_int64(statement_, column);
}

std::string Sqlite::Row::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  return bytes != nullptr ? std::string(bytes, sqlite3_column_bytes(statement_, column)) : "";
}

Sqlite::Sqlite(const std::filesystem::path& path, Patience patience)
    : Sqlite(path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, patience) {}

Sqlite::Sqlite(const std::filesystem::path& path, int flags, Patience patience)
    : connection_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int status = sqlite3_open_v2(path.string().c_str(), &opened, flags, nullptr);
  connection_.reset(opened);
  check(status);
  setPatience(patience);
  // Merely looking at a database that keeps a write-ahead log must not change it.
  sqlite3_db_config(opened, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

void Sqlite::setPatience(Patience patience) {
  sqlite3_busy_timeout(connection_.get(), patience.count());
}

void Sqlite::runScript(std::string_view sql) {
  check(sqlite3_exec(connection_.get(), std::string(sql).c_str(), nullptr, nullptr, nullptr));
}

void Sqlite::run(std::string_view sql, Values values,
                 const std::function<void(const Row&)>& eachRow) {
  sqlite3_stmt* prepared = nullptr;
  check(sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &prepared,
                           nullptr));
  const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> statement(prepared,
                                                                             sqlite3_finalize);
  int parameter = 0;
  for (const Value& value : values) {
    if (const auto* text = std::get_if<std::string_view>(&value)) {
      // A null pointer would bind NULL instead of empty text.
      check(sqlite3_bind_text64(prepared, ++parameter, text->empty() ? "" : text->data(),
                                text->size(), nullptr, SQLITE_UTF8));
    } else {
      check(sqlite3_bind_int64(prepared, ++parameter, std::get<std::int64_t>(value)));
    }
  }
  int status = SQLITE_OK;
  while ((status = sqlite3_step(prepared)) == SQLITE_ROW) {
    if (eachRow) eachRow(Row(prepared));
  }
  check(status);
}

std::int64_t Sqlite::number(std::string_view sql, Values values) {
  std::int64_t result = 0;
  run(sql, values, [&](const Row& row) { result = row.number(0); });
  return result;
}

std::string Sqlite::serialised() {
  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> bytes(
      sqlite3_serialize(connection_.get(), "main", &size, 0), sqlite3_free);
  if (!bytes)
    throw DatabaseError(DatabaseError::Kind::Unavailable, "the database cannot be copied");
  return {bytes.get(), bytes.get() + size};
}

Sqlite Sqlite::copyOf(const std::filesystem::path& path) {
  const Sqlite source(path, SQLITE_OPEN_READONLY, kUsualPatience);
  Sqlite copy(":memory:");
  sqlite3_backup* backup =
      sqlite3_backup_init(copy.connection_.get(), "main", source.connection_.get(), "main");
  if (backup == nullptr) copy.check(sqlite3_errcode(copy.connection_.get()));
  const int status = sqlite3_backup_step(backup, -1);
  copy.check(sqlite3_backup_finish(backup));
  copy.check(status);
  return copy;
}

void Sqlite::transaction(const std::function<void()>& work) {
  run("BEGIN IMMEDIATE");
  try {
    work();
    run("COMMIT");
  } catch (...) {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

void Sqlite::check(int status) const {
  if (status == SQLITE_OK || status == SQLITE_DONE) return;
  using enum DatabaseError::Kind;
  const bool damaged = status == SQLITE_CORRUPT || status == SQLITE_NOTADB;
  throw DatabaseError(damaged                 ? Damaged
                      : status == SQLITE_BUSY ? Locked
                                              : Unavailable,
                      sqlite3_errmsg(connection_.get()));
}

}  // namespace nudge
