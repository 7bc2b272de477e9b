#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "library/store/sqlite.h"

namespace nudge {

// The progress database, made safe to use from a window: writes happen on a thread of their own,
// and errors are not thrown. Failed writes are kept and tried again.
class Store {
 public:
  using Work = std::function<void(Sqlite&)>;

  explicit Store(std::filesystem::path folder);
  ~Store();  // Finishes the writes that wait.
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;

  const std::filesystem::path& folder() const { return folder_; }

  // Runs at once, or not at all if the database is unavailable. It does not see waiting writes.
  // Returns whether it ran.
  bool read(const Work& work);
  // Whether another program keeps the database from being read. The store's thread waits for that
  // to end, and until then no read is tried.
  bool locked() const;

  // Replaces a waiting write with the same key. `work` must own what it uses.
  void write(const std::string& key, Work work);

  // For a write that builds on those before it, and replaces none.
  void append(Work work);
  // Makes one write of all that `work` appends. Many small ones would keep readers waiting.
  void appendTogether(const std::function<void()>& work);

  // Whether writes wait that have not been tried yet.
  bool writing() const;
  // Waits until none does.
  void flush();
  // The same, for work that has no use without the database. This one throws InputError.
  void requireSaved();
  // Whether all that has been written is in the database.
  bool hasCaughtUp() const;

  // Why nothing is being saved, for as long as that is so.
  std::optional<std::string> failure() const;
  // Says once that a damaged database was set aside.
  std::optional<std::string> takeNews();

 private:
  class Writer;

  std::filesystem::path folder_;
  std::optional<Sqlite> reader_;
  std::optional<std::vector<Work>> together_;
  std::unique_ptr<Writer> writer_;
};

}  // namespace nudge
