#pragma once

#include <list>
#include <mutex>
#include <optional>
#include <set>

#include "record/sqlite/connection.h"

namespace nudge {

// Looking for damage takes time in proportion to the size, which the window's launch should not.
enum class DamageCheck : bool { IfSmall, Whole };

// The progress database on its disk. Any thread may call anything, and each call that has a
// `busyTimeout` throws DatabaseError.
class ProgressFile {
 public:
  using Work = std::function<void(Sqlite&)>;

  // No connection stays open for much longer, so that a repair in any window soon has its way.
  static constexpr std::chrono::milliseconds kConnectionLife{500};

  ProgressFile(const std::filesystem::path& folder, DamageCheck damageCheck);

  const std::filesystem::path& path() const { return path_; }

  // Creates, checks, migrates or repairs it, unless it is ready. It is not at first, nor after a
  // read has failed or damage has shown.
  void prepare(Sqlite::BusyTimeout busyTimeout);
  // Why the file is not ready, if so.
  std::optional<DatabaseError> trouble() const;
  // If it cannot be made ready for lack of a disk to write on, it is read from a copy in memory.
  bool isReadable() const;
  // Whether the whole file has been looked at for damage.
  bool isChecked() const;

  // A read or a write is one transaction, and fails at once if there is trouble.
  void read(Sqlite::BusyTimeout busyTimeout, const Work& work);
  void write(Sqlite::BusyTimeout busyTimeout, const Work& work);
  // The whole database, in memory and checked.
  Sqlite copy(Sqlite::BusyTimeout busyTimeout);

  bool hasConnections() const;
  void closeConnections();

  // Says once what a repair has done.
  std::optional<std::string> takeNews();

 private:
  struct Connection {
    Connection(const std::filesystem::path& path, Sqlite::BusyTimeout busyTimeout);

    SharedUse use;
    Sqlite database;
    std::chrono::steady_clock::time_point opened = std::chrono::steady_clock::now();
  };

  void useConnection(Sqlite::BusyTimeout busyTimeout, const Work& work);
  void open(Sqlite::BusyTimeout busyTimeout);
  void requireContents(Sqlite& database) const;
  void repair();
  void makeStandIn(const DatabaseError& error, Sqlite::BusyTimeout busyTimeout);
  void tell(const std::string& sentences);
  void note(const DatabaseError& error);

  const std::filesystem::path folder_;
  const std::filesystem::path path_;
  const DamageCheck damageCheck_;
  std::mutex preparing_;
  std::mutex closing_;  // Closing the last connection locks the file for a moment.
  std::mutex usingStandIn_;

  mutable std::mutex mutex_;  // For the rest.
  std::list<Connection> idle_;
  std::optional<DatabaseError> trouble_;
  std::shared_ptr<Sqlite> standIn_;
  std::optional<std::string> news_;
  std::set<std::string> told_;
  bool isChecked_ = false;
};

}  // namespace nudge
