#include "library/store/store.h"

#include <fmt/core.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "base/input_error.h"
#include "library/store/schema.h"

namespace nudge {

class Store::Writer {
 public:
  explicit Writer(std::filesystem::path folder) : folder_(std::move(folder)) {
    // Any longer wait is left to the thread.
    constexpr Sqlite::Patience kPatienceAtLaunch{100};
    locked_ = attempt([] {}, kPatienceAtLaunch) == DatabaseError::Kind::Locked;
    thread_ = std::jthread([this] { serve(); });
  }
  // A std::stop_token would do this, but with GCC 12 on Windows a wait for one can hang for good.
  ~Writer() {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
    wake_.notify_one();
  }
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;

  void add(const std::string& key, Work work) {
    const std::scoped_lock lock(mutex_);
    if (!key.empty()) std::erase_if(waiting_, [&](const Write& write) { return write.key == key; });
    waiting_.push_back({key, std::move(work)});
    ++added_;
    wake_.notify_one();
  }

  bool writing() const {
    const std::scoped_lock lock(mutex_);
    return tried_ != added_;
  }

  void flush() {
    std::unique_lock lock(mutex_);
    triedMore_.wait(lock, [this] { return tried_ == added_; });
  }

  bool hasCaughtUp() const {
    const std::scoped_lock lock(mutex_);
    return tried_ == added_ && waiting_.empty();
  }

  bool locked() const {
    const std::scoped_lock lock(mutex_);
    return locked_;
  }

  void waitForLock() {
    const std::scoped_lock lock(mutex_);
    locked_ = true;
    wake_.notify_one();
  }

  std::optional<std::string> failure() const {
    const std::scoped_lock lock(mutex_);
    return failure_;
  }

  std::optional<std::string> takeNews() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(news_, std::nullopt);
  }

 private:
  static constexpr std::chrono::seconds kRetryInterval{2};

  struct Write {
    std::string key;  // Empty if it is never replaced.
    Work work;
  };

  void serve() {
    std::unique_lock lock(mutex_);
    for (bool last = false; !last;) {
      const auto hasNews = [this] { return tried_ != added_ || locked_ || closing_; };
      if (waiting_.empty()) {
        wake_.wait(lock, hasNews);
      } else {
        wake_.wait_for(lock, kRetryInterval, hasNews);
      }
      last = closing_;
      if (locked_ && !last && !outwaitLock(lock)) continue;
      const std::uint64_t added = added_;
      std::vector<Write> batch = std::exchange(waiting_, {});
      lock.unlock();
      const bool done = batch.empty() || commit(batch);
      lock.lock();
      if (!done) putBack(std::move(batch));
      tried_ = added;
      triedMore_.notify_all();
    }
  }

  // Returns whether the database can be read again.
  bool outwaitLock(std::unique_lock<std::mutex>& lock) {
    constexpr std::chrono::milliseconds kPause{50};
    lock.unlock();
    const auto failure = attempt([this] { database_->run("SELECT 1 FROM settings"); });
    lock.lock();
    locked_ = failure == DatabaseError::Kind::Locked;
    if (!locked_) return true;
    tried_ = added_;
    triedMore_.notify_all();
    // SQLite reports some locks without waiting at all.
    wake_.wait_for(lock, kPause, [this] { return closing_; });
    return false;
  }

  bool commit(const std::vector<Write>& batch) {
    return !attempt([&] {
      database_->transaction([&] {
        for (const Write& write : batch) write.work(*database_);
      });
    });
  }

  void putBack(std::vector<Write> batch) {
    std::erase_if(batch, [&](const Write& old) {
      return !old.key.empty() &&
             std::ranges::find(waiting_, old.key, &Write::key) != waiting_.end();
    });
    waiting_.insert(waiting_.begin(), batch.begin(), batch.end());
  }

  // Returns what went wrong. After a failure the database is opened afresh, which also catches
  // damage done since.
  std::optional<DatabaseError::Kind> attempt(const std::function<void()>& work,
                                             Sqlite::Patience patience = Sqlite::kUsualPatience) {
    try {
      if (!database_) open(patience);
      work();
    } catch (const DatabaseError& error) {
      database_.reset();
      const std::scoped_lock lock(mutex_);
      failure_ = fmt::format("Progress is not being saved to {}: {}",
                             (folder_ / kDatabaseName).string(), error.what());
      return error.kind();
    }
    const std::scoped_lock lock(mutex_);
    failure_.reset();
    return std::nullopt;
  }

  void open(Sqlite::Patience patience) {
    OpenedDatabase opened =
        openDatabase(folder_, patience, failure() ? Scrutiny::Whole : Scrutiny::IfSmall);
    database_ = std::move(opened.connection);
    database_->setPatience(Sqlite::kUsualPatience);
    if (!opened.setAside) return;
    const std::scoped_lock lock(mutex_);
    news_ = fmt::format(
        "The progress database was damaged. It is kept as {}, and a new one has been started.",
        opened.setAside->string());
  }

  const std::filesystem::path folder_;
  std::optional<Sqlite> database_;

  mutable std::mutex mutex_;
  std::condition_variable wake_;
  std::condition_variable triedMore_;
  std::vector<Write> waiting_;
  std::uint64_t added_ = 0;
  std::uint64_t tried_ = 0;
  bool locked_ = false;
  bool closing_ = false;
  std::optional<std::string> failure_;
  std::optional<std::string> news_;

  std::jthread thread_;  // Last, so that it ends before the rest goes.
};

Store::Store(std::filesystem::path folder)
    : folder_(std::move(folder)), writer_(std::make_unique<Writer>(folder_)) {
  if (!failure()) read([](Sqlite&) {});
}

Store::~Store() = default;

bool Store::read(const Work& work) {
  // A database that could never be opened may be one that this version must not interpret.
  if (locked() || (!reader_ && failure())) return false;
  try {
    if (!reader_) reader_.emplace(folder_ / kDatabaseName);
    work(*reader_);
    return true;
  } catch (const DatabaseError& error) {
    reader_.reset();  // The next write meets the same trouble and reports it.
    if (error.kind() == DatabaseError::Kind::Locked) writer_->waitForLock();
    if (error.kind() == DatabaseError::Kind::Damaged) write("check", requireSound);
    return false;
  }
}

bool Store::locked() const { return writer_->locked(); }

void Store::write(const std::string& key, Work work) { writer_->add(key, std::move(work)); }

void Store::append(Work work) {
  together_ ? together_->push_back(std::move(work)) : writer_->add({}, std::move(work));
}

void Store::appendTogether(const std::function<void()>& work) {
  together_.emplace();
  const auto finish = [this] {
    std::vector<Work> all = *std::exchange(together_, std::nullopt);
    if (all.empty()) return;
    append([all = std::move(all)](Sqlite& database) {
      for (const Work& write : all) write(database);
    });
  };
  try {
    work();
  } catch (...) {
    finish();
    throw;
  }
  finish();
}

void Store::flush() { writer_->flush(); }

void Store::requireSaved() {
  flush();
  if (const auto why = failure()) throw InputError(*why);
}

bool Store::hasCaughtUp() const { return !together_ && writer_->hasCaughtUp(); }

bool Store::writing() const { return writer_->writing(); }

std::optional<std::string> Store::failure() const { return writer_->failure(); }

std::optional<std::string> Store::takeNews() { return writer_->takeNews(); }

}  // namespace nudge
