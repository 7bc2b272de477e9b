#include "record/sqlite/connection.h"

#include <thread>

#include "base/file_writing.h"
#include "base/input_error.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;
using Sharing = WritableFile::Sharing;

// Whoever wants sole use shuts the gate first, or connections that overlap could keep it waiting.
constexpr std::int64_t kGateLock = 0;
constexpr std::int64_t kUseLock = 1;

// Where the file cannot be made, nothing can be renamed either, and every lock is granted.
WritableFile locksOf(const fs::path& database) {
  return {database.string() + ".lock", WritableFile::Opening::Creating};
}

void awaitLock(const WritableFile& locks, std::int64_t lock, Sharing sharing,
               Sqlite::BusyTimeout busyTimeout) {
  const auto deadline = std::chrono::steady_clock::now() + busyTimeout;
  while (!locks.tryLock(lock, sharing)) {
    if (std::chrono::steady_clock::now() >= deadline)
      throw DatabaseError(DatabaseError::Kind::Locked, "it is waiting to be repaired");
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

}  // namespace

SharedUse::SharedUse(const fs::path& database, Sqlite::BusyTimeout busyTimeout)
    : locks_(locksOf(database)) {
  const WritableFile gate = locksOf(database);
  awaitLock(gate, kGateLock, Sharing::Shared, busyTimeout);
  awaitLock(locks_, kUseLock, Sharing::Shared, busyTimeout);
}

SoleUse::SoleUse(fs::path database) : database_(std::move(database)), locks_(locksOf(database_)) {
  constexpr Sqlite::BusyTimeout kBusyTimeout{5000};
  if (const std::error_code failure = locks_.failure())
    throw DatabaseError(DatabaseError::Kind::Unavailable,
                        "it is damaged and cannot be repaired: " + failure.message());
  awaitLock(locks_, kGateLock, Sharing::Exclusive, kBusyTimeout);
  awaitLock(locks_, kUseLock, Sharing::Exclusive, kBusyTimeout);
}

// The journals go first, as one that stayed would be applied to the next database.
std::optional<fs::path> SoleUse::setAside() const {
  const fs::path aside = firstFreeName(database_.string() + ".damaged");
  std::error_code unknown;
  for (const char* ending : {"-journal", "-wal", "-shm"}) {
    const fs::path journal = database_.string() + ending;
    if (fs::exists(journal, unknown) || unknown) moveFile(journal, aside.string() + ending);
  }
  if (fs::is_empty(database_, unknown)) return std::nullopt;
  moveFile(database_, aside);
  return aside;
}

}  // namespace nudge
