#include "record/sqlite/sqlite.h"

#include <fmt/core.h>
#include <sqlite3.h>

#include <bit>
#include <thread>

#include "base/fingerprint.h"
#include "base/text.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;

void fingerprintInSql(sqlite3_context* context, int count, sqlite3_value** values) {
  Fingerprint all = Fingerprint::OfNothing;
  for (sqlite3_value* value : std::span(values, count)) {
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_value_text(value));
    const std::string_view text(bytes, sqlite3_value_bytes(value));
    all = fingerprintOf("\n", fingerprintOf(text, all));
  }
  sqlite3_result_int64(context, stored(all));
}

// SQLite's own handler looks less and less often, and so misses the gaps between another writer's
// batches.
int pauseForLock(void* busyTimeout, int pauses) {
  constexpr Sqlite::BusyTimeout kPause{2};
  if (pauses * kPause.count() >= std::bit_cast<std::intptr_t>(busyTimeout)) return 0;
  std::this_thread::sleep_for(kPause);
  return 1;
}

bool hasContentsBeside(const fs::path& database, std::string_view ending) {
  std::error_code missing;
  return fs::file_size(database.string().append(ending), missing) > 0 && !missing;
}

std::string uriOf(const fs::path& path, std::string_view parameter) {
  std::error_code ignored;
  std::string name = fs::absolute(path, ignored).generic_string();
  name = replaceAll(replaceAll(replaceAll(name, "%", "%25"), "?", "%3F"), "#", "%23");
  return fmt::format("file://{}{}?{}", name.starts_with('/') ? "" : "/", name, parameter);
}

}  // namespace

std::int64_t Sqlite::Row::number(int column) const {
  return sqlite3_column_int64(statement_, column);
}

std::string Sqlite::Row::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  return bytes != nullptr ? std::string(bytes, sqlite3_column_bytes(statement_, column)) : "";
}

Sqlite::Sqlite(const fs::path& path, BusyTimeout busyTimeout)
    : Sqlite(path.string(), SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, busyTimeout) {}

Sqlite::Sqlite(const std::string& name, int flags, BusyTimeout busyTimeout)
    : connection_(nullptr, sqlite3_close_v2) {
  sqlite3* opened = nullptr;
  const int status = sqlite3_open_v2(name.c_str(), &opened, flags, nullptr);
  connection_.reset(opened);
  check(status);
  setBusyTimeout(busyTimeout);
  check(sqlite3_create_function(opened, "fingerprint", -1, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                                nullptr, fingerprintInSql, nullptr, nullptr));
  if (hasContentsBeside(name, "-wal"))
    sqlite3_db_config(opened, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

Sqlite Sqlite::copyOf(const fs::path& path, BusyTimeout busyTimeout) {
  Sqlite copy = inMemory();
  try {
    copy.fillFrom(Sqlite(path.string(), SQLITE_OPEN_READWRITE, busyTimeout));
  } catch (const DatabaseError& error) {
    if (error.kind() != DatabaseError::Kind::Unavailable || hasContentsBeside(path, "-journal"))
      throw;
    // Reading through a write-ahead log writes a file beside it, unless SQLite is told otherwise.
    const char* how = hasContentsBeside(path, "-wal") ? "readonly_shm=1" : "immutable=1";
    copy.fillFrom(Sqlite(uriOf(path, how), SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, busyTimeout));
  }
  return copy;
}

void Sqlite::setBusyTimeout(BusyTimeout busyTimeout) {
  sqlite3_busy_handler(connection_.get(), pauseForLock,
                       std::bit_cast<void*>(std::intptr_t{busyTimeout.count()}));
}

void Sqlite::takeOverLog() {
  sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
}

void Sqlite::runScript(std::string_view sql) {
  check(sqlite3_exec(connection_.get(), std::string(sql).c_str(), nullptr, nullptr, nullptr));
}

void Sqlite::runWith(std::string_view sql, std::span<const Value> values, const EachRow& eachRow) {
  auto kept = prepared_.find(sql);
  if (kept == prepared_.end()) {
    sqlite3_stmt* fresh = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &fresh,
                             nullptr));
    kept = prepared_.emplace(sql, Statement(fresh, sqlite3_finalize)).first;
  }
  auto running = prepared_.extract(kept);
  sqlite3_stmt* statement = running.mapped().get();
  int parameter = 0;
  for (const Value& value : values) {
    ++parameter;
    if (const auto* text = std::get_if<std::string_view>(&value)) {
      // A null pointer would bind NULL instead of empty text.
      check(sqlite3_bind_text64(statement, parameter, text->empty() ? "" : text->data(),
                                text->size(), nullptr, SQLITE_UTF8));
    } else if (const auto* number = std::get_if<std::int64_t>(&value)) {
      check(sqlite3_bind_int64(statement, parameter, *number));
    }
  }
  int status = SQLITE_OK;
  while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
    if (eachRow) eachRow(Row(statement));
  }
  check(status);
  sqlite3_reset(statement);
  sqlite3_clear_bindings(statement);
  // A pragma may do its work while it is being prepared.
  if (!sql.starts_with("PRAGMA")) prepared_.insert(std::move(running));
}

std::int64_t Sqlite::number(std::string_view sql, Values values) {
  std::int64_t result = 0;
  run(sql, values, [&](const Row& row) { result = row.number(0); });
  return result;
}

std::string Sqlite::text(std::string_view sql, Values values) {
  std::string result;
  run(sql, values, [&](const Row& row) { result = row.text(0); });
  return result;
}

bool Sqlite::hasTable(std::string_view name) {
  return number("SELECT count(*) FROM sqlite_master WHERE name = ?", {name}) > 0;
}

bool Sqlite::passesIntegrityCheck(std::string_view table) {
  return text(fmt::format("PRAGMA integrity_check({})", table.empty() ? "1" : table)) == "ok";
}

std::string Sqlite::serialised() {
  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> image(
      sqlite3_serialize(connection_.get(), "main", &size, 0), sqlite3_free);
  if (!image)
    throw DatabaseError(DatabaseError::Kind::Unavailable, "the database cannot be copied");
  std::string bytes(image.get(), image.get() + size);
  // These two bytes of the header say that the file stands alone, without a write-ahead log.
  return bytes.replace(18, 2, "\1\1");
}

void Sqlite::fillFrom(const Sqlite& source, const char* name) {
  sqlite3_backup* backup =
      sqlite3_backup_init(connection_.get(), name, source.connection_.get(), "main");
  if (backup == nullptr) check(sqlite3_errcode(connection_.get()));
  const int status = sqlite3_backup_step(backup, -1);
  check(sqlite3_backup_finish(backup));
  check(status);
}

void Sqlite::enclose(std::string_view begin, const std::function<void()>& work) {
  run(begin);
  try {
    work();
    run("COMMIT");
  } catch (...) {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

// Nudge's statements fit its tables, so one that does not fit is a sign of damage too.
void Sqlite::check(int status) const {
  using enum DatabaseError::Kind;
  switch (status) {
    case SQLITE_OK:
    case SQLITE_DONE:
      return;
    case SQLITE_NOMEM:
      throw std::bad_alloc();
    case SQLITE_BUSY:
      throw DatabaseError(Locked, "another program has locked it");
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR:
    case SQLITE_CONSTRAINT:
    case SQLITE_MISMATCH:
      throw DatabaseError(Damaged, sqlite3_errmsg(connection_.get()));
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
      if (const int cause = sqlite3_system_errno(connection_.get()); cause != 0)
        throw DatabaseError(Unavailable, std::system_category().message(cause));
      [[fallthrough]];
    default:
      throw DatabaseError(Unavailable, sqlite3_errmsg(connection_.get()));
  }
}

}  // namespace nudge
