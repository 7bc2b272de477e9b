#include "library/store/store.h"

#include <fmt/core.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "library/store/schema.h"

namespace nudge {

class Store::Writer {
 public:
  explicit Writer(std::filesystem::path folder) : folder_(std::move(folder)) {
    attempt([] {});
    thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
  }

  void add(const std::string& key, Work work) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(waiting_, [&](const Write& write) { return write.key == key; });
    waiting_.push_back({key, std::move(work)});
    ++added_;
    wake_.notify_one();
  }

  bool writing() const {
    const std::scoped_lock lock(mutex_);
    return tried_ != added_;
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
    std::string key;
    Work work;
  };

  void serve(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    for (bool last = false; !last;) {
      const auto hasNews = [this] { return tried_ != added_; };
      if (waiting_.empty()) {
        wake_.wait(lock, stop, hasNews);
      } else {
        wake_.wait_for(lock, stop, kRetryInterval, hasNews);
      }
      last = stop.stop_requested();
      const std::uint64_t added = added_;
      std::vector<Write> batch = std::exchange(waiting_, {});
      lock.unlock();
      const bool done = batch.empty() || commit(batch);
      lock.lock();
      if (!done) putBack(std::move(batch));
      tried_ = added;
    }
  }

  bool commit(const std::vector<Write>& batch) {
    return attempt([&] {
      database_->transaction([&] {
        for (const Write& write : batch) write.work(*database_);
      });
    });
  }

  void putBack(std::vector<Write> batch) {
    std::erase_if(batch, [&](const Write& old) {
      return std::ranges::find(waiting_, old.key, &Write::key) != waiting_.end();
    });
    waiting_.insert(waiting_.begin(), batch.begin(), batch.end());
  }

  // After a failure the database is opened afresh, which also catches damage done since.
  bool attempt(const std::function<void()>& work) {
    std::optional<std::string> failure;
    try {
      if (!database_) open();
      work();
    } catch (const DatabaseError& error) {
      database_.reset();
      failure = fmt::format("Progress is not being saved to {}: {}",
                            (folder_ / kDatabaseName).string(), error.what());
    }
    const std::scoped_lock lock(mutex_);
    failure_ = failure;
    return !failure;
  }

  void open() {
    OpenedDatabase opened = openDatabase(folder_);
    database_ = std::move(opened.connection);
    if (!opened.setAside) return;
    const std::scoped_lock lock(mutex_);
    news_ = fmt::format(
        "The progress database was damaged. It is kept as {}, and a new one has been started.",
        opened.setAside->string());
  }

  const std::filesystem::path folder_;
  std::optional<Sqlite> database_;

  mutable std::mutex mutex_;
  std::condition_variable_any wake_;
  std::vector<Write> waiting_;
  std::uint64_t added_ = 0;
  std::uint64_t tried_ = 0;
  std::optional<std::string> failure_;
  std::optional<std::string> news_;

  std::jthread thread_;  // Last, so that it ends before the rest goes.
};

Store::Store(std::filesystem::path folder)
    : folder_(std::move(folder)), writer_(std::make_unique<Writer>(folder_)) {
  if (!failure()) read([](Sqlite&) {});
}

Store::~Store() = default;

void Store::read(const Work& work) {
  try {
    // A database that could never be opened may be one that this version must not interpret.
    if (!reader_ && failure()) return;
    if (!reader_) reader_.emplace(folder_ / kDatabaseName);
    work(*reader_);
  } catch (const DatabaseError&) {
    reader_.reset();  // The next write meets the same trouble and reports it.
  }
}

void Store::write(const std::string& key, Work work) { writer_->add(key, std::move(work)); }

bool Store::writing() const { return writer_->writing(); }

std::optional<std::string> Store::failure() const { return writer_->failure(); }

std::optional<std::string> Store::takeNews() { return writer_->takeNews(); }

}  // namespace nudge
