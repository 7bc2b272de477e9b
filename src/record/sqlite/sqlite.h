#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace nudge {

class DatabaseError : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t { Unavailable, Locked, Damaged, TooNew };

  DatabaseError(Kind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}

  static DatabaseError damaged() { return {Kind::Damaged, "the database is damaged"}; }
  static DatabaseError tooNew() {
    return {Kind::TooNew, "it was written by a newer Nudge and is left untouched"};
  }

  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

// A count, a flag or an enumerator, as SQLite holds it. Row::as() turns it back.
template <class Number>
constexpr std::int64_t stored(Number number) {
  return static_cast<std::int64_t>(number);
}

// One SQLite connection. Every call may throw DatabaseError. Its SQL has one more function,
// fingerprint(), of any number of values.
class Sqlite {
 public:
  using Value = std::variant<std::int64_t, std::string_view, std::monostate>;
  using Values = std::initializer_list<Value>;

  class Row {
   public:
    explicit Row(sqlite3_stmt* statement) : statement_(statement) {}

    std::int64_t number(int column) const;
    template <class Number>
    Number as(int column) const {
      return static_cast<Number>(number(column));
    }
    std::string text(int column) const;

   private:
    sqlite3_stmt* statement_;
  };
  using EachRow = std::function<void(const Row&)>;

  // How long a call waits for another connection's lock.
  using BusyTimeout = std::chrono::duration<int, std::milli>;
  static constexpr BusyTimeout kUsualBusyTimeout{2000};

  // Creates the file if there is none.
  explicit Sqlite(const std::filesystem::path& path, BusyTimeout busyTimeout = kUsualBusyTimeout);
  static Sqlite inMemory() { return Sqlite(":memory:"); }
  // A copy in memory of the database in that file, even on a disk that cannot be written.
  static Sqlite copyOf(const std::filesystem::path& path,
                       BusyTimeout busyTimeout = kUsualBusyTimeout);

  void setBusyTimeout(BusyTimeout busyTimeout);
  // Lets a write-ahead log that another program has left be folded into the file on closing.
  // Merely looking at a database does not change it.
  void takeOverLog();

  // Several statements, without parameters.
  void runScript(std::string_view sql);
  // One statement, with `values` bound to its parameters.
  void run(std::string_view sql, Values values = {}, const EachRow& eachRow = {}) {
    runWith(sql, {values.begin(), values.size()}, eachRow);
  }
  void runWith(std::string_view sql, std::span<const Value> values, const EachRow& eachRow = {});
  // The first column of the last row, or else 0 or nothing.
  std::int64_t number(std::string_view sql, Values values = {});
  std::string text(std::string_view sql, Values values = {});

  std::int64_t version() { return number("PRAGMA user_version"); }
  bool hasTable(std::string_view name);
  // Whether the pages and indexes of that table, or else of all, are in order.
  bool passesIntegrityCheck(std::string_view table = {});

  // The whole of a database in memory, as the bytes of a file.
  std::string serialised();
  // Replaces this database, or the one attached to it under `name`.
  void fillFrom(const Sqlite& source, const char* name = "main");

  // All of `work` or none of it.
  void transaction(const std::function<void()>& work) { enclose("BEGIN IMMEDIATE", work); }
  // All of `work` sees the database as it was at one moment.
  void reading(const std::function<void()>& work) { enclose("BEGIN", work); }

 private:
  using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

  Sqlite(const std::string& name, int flags, BusyTimeout busyTimeout);
  void enclose(std::string_view begin, const std::function<void()>& work);
  void check(int status) const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::map<std::string, Statement, std::less<>> prepared_;  // The statements that are not running.
};

}  // namespace nudge
