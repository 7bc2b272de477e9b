#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <memory>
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
  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

// A count, a flag or an enumerator, as SQLite holds it. Row::as() turns it back.
template <class Number>
constexpr std::int64_t stored(Number number) {
  return static_cast<std::int64_t>(number);
}

// One SQLite connection. Every call may throw DatabaseError.
class Sqlite {
 public:
  using Value = std::variant<std::int64_t, std::string_view>;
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

  // How long a call waits for another connection's lock.
  using Patience = std::chrono::duration<int, std::milli>;
  static constexpr Patience kUsualPatience{2000};

  // Creates the file if there is none.
  explicit Sqlite(const std::filesystem::path& path, Patience patience = kUsualPatience);
  void setPatience(Patience patience);

  // Several statements, without parameters.
  void runScript(std::string_view sql);
  // One statement, with `values` bound to its parameters.
  void run(std::string_view sql, Values values = {},
           const std::function<void(const Row&)>& eachRow = {});
  // The first column of the last row, or 0.
  std::int64_t number(std::string_view sql, Values values = {});

  // The whole database, as the bytes of a file.
  std::string serialised();
  // A copy in memory of the database in that file, which is only read.
  static Sqlite copyOf(const std::filesystem::path& path);

  // All of `work` or none of it.
  void transaction(const std::function<void()>& work);

 private:
  Sqlite(const std::filesystem::path& path, int flags, Patience patience);

  void check(int status) const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace nudge
