#include "record/store/progress_file.h"

#include <fmt/core.h>

#include <utility>

#include "base/file_writing.h"
#include "base/input_error.h"
#include "record/migrations/schema.h"
#include "record/sqlite/salvage.h"
#include "record/store/recovery.h"
#include "record/store/rescue.h"
#include "record/tables/moved_folder.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;
using Kind = DatabaseError::Kind;

void writeOrFail(const std::function<void()>& write) {
  try {
    write();
  } catch (const InputError& error) {
    throw DatabaseError(Kind::Unavailable, error.problem().cause);
  }
}

// A database that cannot be written just now is still good to read.
void writeIfPossible(const std::function<void()>& write) {
  try {
    write();
  } catch (const DatabaseError& error) {
    if (error.kind() == Kind::Damaged) throw;
  }
}

void requireRightTables(Sqlite& database) {
  Sqlite expected = emptyRecord(knownVersionOf(database));
  // A player may have put an exported record in the database's place.
  if (database.hasTable("collections")) return;
  if (!haveSameTables(database, expected)) throw DatabaseError::damaged();
}

}  // namespace

// The log is folded in after every commit, so that the file alone is the whole record. What is
// deleted is wiped, so that a repair does not find it again.
ProgressFile::Connection::Connection(const fs::path& path, Sqlite::BusyTimeout busyTimeout)
    : use(path, busyTimeout), database(path, busyTimeout) {
  knownVersionOf(database);
  database.takeOverLog();
  database.runScript("PRAGMA wal_autocheckpoint = 1; PRAGMA secure_delete = ON;");
}

ProgressFile::ProgressFile(const fs::path& folder, DamageCheck damageCheck)
    : folder_(folder),
      path_(folder / kDatabaseName),
      damageCheck_(damageCheck),
      trouble_(DatabaseError(Kind::Unavailable, "it is not open yet")) {}

void ProgressFile::prepare(Sqlite::BusyTimeout busyTimeout) {
  const std::scoped_lock preparing(preparing_);
  const std::optional<DatabaseError> before = trouble();
  if (!before) return;
  closeConnections();
  bool seemsDamaged = before->kind() == Kind::Damaged;
  try {
    try {
      if (!seemsDamaged) open(busyTimeout);
    } catch (const DatabaseError& error) {
      if (error.kind() != Kind::Damaged) throw;
      seemsDamaged = true;
    }
    if (seemsDamaged) {
      repair();
      seemsDamaged = false;
      open(busyTimeout);
    }
  } catch (const DatabaseError& error) {
    makeStandIn(error, busyTimeout);
    const std::scoped_lock lock(mutex_);
    trouble_ = DatabaseError(seemsDamaged ? Kind::Damaged : error.kind(), error.what());
    throw;
  }
  const std::scoped_lock lock(mutex_);
  trouble_.reset();
  standIn_.reset();
  told_.clear();
}

void ProgressFile::open(Sqlite::BusyTimeout busyTimeout) {
  constexpr std::uintmax_t kSmallBytes = 2 << 20;
  std::error_code ignored;  // Opening the file reports it better.
  fs::create_directories(folder_, ignored);
  std::list<Connection> opened;
  Sqlite& database = opened.emplace_back(path_, busyTimeout).database;
  requireContents(database);
  const std::int64_t version = database.version();
  const bool checks =
      !isChecked() && (version != kRecordVersion || damageCheck_ == DamageCheck::Whole ||
                       fs::file_size(path_, ignored) <= kSmallBytes);
  if (checks) database.reading([&] { requireSound(database); });

  // There is no way back from a migration, so the release that wrote it gets a copy to go back to.
  if (version > 0 && version < kRecordVersion) {
    requireRightTables(database);
    Sqlite old = Sqlite::inMemory();
    old.fillFrom(database);
    const fs::path name = fmt::format("{}.version-{}", path_.string(), version);
    if (old.version() == version) writeOrFail([&] { writeFileAtomically(name, old.serialised()); });
  }
  migrate(database);

  // With a write-ahead log no reader waits for a writer, but all have to be on one machine.
  writeIfPossible([&] {
    database.run(isOnNetwork(folder_) ? "PRAGMA journal_mode = DELETE"
                                      : "PRAGMA journal_mode = WAL");
  });
  writeIfPossible([&] { followMovedFolder(database, folder_); });
  writeIfPossible([&] { takeInRescuedWork(database, folder_); });
  database.version();  // The first read through a new log may find that there is no room for it.
  const std::scoped_lock lock(mutex_);
  isChecked_ = isChecked_ || checks;
  idle_.splice(idle_.end(), opened);
}

void ProgressFile::requireContents(Sqlite& database) const {
  if (database.version() == 0 && !copiesIn(folder_).empty()) throw DatabaseError::damaged();
}

// What is recovered becomes a copy first, from which a repair that is cut short can go on.
void ProgressFile::repair() {
  const SoleUse sole(path_);
  try {
    // It may have been a passing fault of the disk, or another window may have got here first.
    Sqlite database(path_);
    database.takeOverLog();
    requireContents(database);
    requireSound(database);
    requireRightTables(database);
    return;
  } catch (const DatabaseError& error) {
    if (error.kind() != Kind::Damaged) throw;
  }
  Recovered recovered = recover(path_, copiesIn(folder_));
  const std::string bytes = recovered.record.serialised();
  std::error_code unknown;
  const bool wasEmpty = fs::is_empty(path_, unknown);
  writeOrFail([&] {
    if (!wasEmpty) addCopy(folder_, bytes);
    tell(fmt::format("The progress database was {}. {}", wasEmpty ? "missing or empty" : "damaged",
                     recovered.account));
    if (const std::optional<fs::path> aside = sole.setAside())
      tell(fmt::format("The damaged file is kept as {}.", aside->string()));
    writeFileAtomically(path_, bytes);
  });
}

// A repair that is tried again has nothing new to say.
void ProgressFile::tell(const std::string& sentences) {
  const std::scoped_lock lock(mutex_);
  if (told_.insert(sentences).second) news_ = news_ ? *news_ + '\n' + sentences : sentences;
}

void ProgressFile::makeStandIn(const DatabaseError& error, Sqlite::BusyTimeout busyTimeout) {
  if (error.kind() != Kind::Unavailable || isReadable()) return;
  std::shared_ptr<Sqlite> standIn;
  try {
    const SharedUse use(path_, busyTimeout);
    try {
      std::error_code unknown;
      const bool isBlank = fs::exists(path_, unknown) ? fs::is_empty(path_, unknown) : !unknown;
      if (isBlank && !copiesIn(folder_).empty()) throw DatabaseError::damaged();
      standIn = std::make_shared<Sqlite>(isBlank ? emptyRecord() : soundCopyOf(path_, busyTimeout));
    } catch (const DatabaseError& unread) {
      if (unread.kind() != Kind::Damaged) throw;
      Recovered recovered = recover(path_, copiesIn(folder_));
      standIn = std::make_shared<Sqlite>(std::move(recovered.record));
      tell("The progress database was damaged. " + recovered.account);
    }
  } catch (const DatabaseError&) {
    return;
  }
  const std::scoped_lock lock(mutex_);
  standIn_ = std::move(standIn);
}

std::optional<DatabaseError> ProgressFile::trouble() const {
  const std::scoped_lock lock(mutex_);
  return trouble_;
}

bool ProgressFile::isReadable() const {
  const std::scoped_lock lock(mutex_);
  return !trouble_ || standIn_;
}

bool ProgressFile::isChecked() const {
  const std::scoped_lock lock(mutex_);
  return isChecked_;
}

void ProgressFile::note(const DatabaseError& error) {
  const std::scoped_lock lock(mutex_);
  if (!trouble_ || error.kind() == Kind::Damaged) trouble_ = error;
}

void ProgressFile::useConnection(Sqlite::BusyTimeout busyTimeout, const Work& work) {
  std::list<Connection> taken;
  {
    const std::scoped_lock lock(closing_, mutex_);
    if (trouble_) throw DatabaseError(*trouble_);
    if (!idle_.empty()) taken.splice(taken.end(), idle_, idle_.begin());
  }
  if (taken.empty() &&
      taken.emplace_back(path_, busyTimeout).database.version() != kRecordVersion) {
    const DatabaseError replaced(Kind::Unavailable, "it has been removed or replaced");
    note(replaced);
    throw DatabaseError(replaced);
  }
  taken.front().database.setBusyTimeout(busyTimeout);
  work(taken.front().database);
  const std::scoped_lock lock(closing_);
  if (std::chrono::steady_clock::now() - taken.front().opened > kConnectionLife)
    return taken.clear();
  const std::scoped_lock listLock(mutex_);
  if (!trouble_) idle_.splice(idle_.end(), taken);
}

void ProgressFile::read(Sqlite::BusyTimeout busyTimeout, const Work& work) {
  std::unique_lock lock(mutex_);
  const std::shared_ptr<Sqlite> standIn = standIn_;
  lock.unlock();
  if (standIn) {
    const std::scoped_lock inUse(usingStandIn_);
    return work(*standIn);
  }
  try {
    useConnection(busyTimeout,
                  [&](Sqlite& database) { database.reading([&] { work(database); }); });
  } catch (const DatabaseError& error) {
    note(error);
    throw;
  }
}

void ProgressFile::write(Sqlite::BusyTimeout busyTimeout, const Work& work) {
  try {
    useConnection(busyTimeout,
                  [&](Sqlite& database) { database.transaction([&] { work(database); }); });
  } catch (const DatabaseError& error) {
    if (error.kind() == Kind::Damaged) note(error);
    throw;
  }
}

Sqlite ProgressFile::copy(Sqlite::BusyTimeout busyTimeout) {
  Sqlite copy = Sqlite::inMemory();
  read(busyTimeout, [&](Sqlite& database) { copy.fillFrom(database); });
  try {
    requireSound(copy);
  } catch (const DatabaseError& error) {
    note(error);
    throw;
  }
  const std::scoped_lock lock(mutex_);
  isChecked_ = true;
  return copy;
}

bool ProgressFile::hasConnections() const {
  const std::scoped_lock lock(mutex_);
  return !idle_.empty();
}

void ProgressFile::closeConnections() {
  const std::scoped_lock closing(closing_);
  std::list<Connection> all;
  const std::scoped_lock lock(mutex_);
  all.swap(idle_);
}

std::optional<std::string> ProgressFile::takeNews() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(news_, std::nullopt);
}

}  // namespace nudge
