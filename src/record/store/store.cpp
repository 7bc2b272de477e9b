#include "record/store/store.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "record/migrations/schema.h"
#include "record/store/copies.h"
#include "record/store/rescue.h"

namespace nudge {
namespace {

using Kind = DatabaseError::Kind;

// Enough for another window to close its last connection, and too little to notice.
constexpr Sqlite::BusyTimeout kMoment{100};
constexpr std::chrono::seconds kLongestWait{10};
// A lock that is held for less is another window's batch, and no failure.
constexpr std::chrono::seconds kUsualLock{2};
constexpr std::chrono::seconds kRetryInterval{2};
constexpr std::chrono::milliseconds kPause{20};  // SQLite reports some locks without waiting.
constexpr std::chrono::minutes kCopyInterval{10};

std::string incarnationOf(Sqlite& database) {
  return database.text("SELECT value FROM settings WHERE name = ?", {kIncarnationSetting});
}

}  // namespace

Store::Store(const std::filesystem::path& folder, DamageCheck damageCheck,
             std::function<void()> onAttempt)
    : folder_(folder), onAttempt_(std::move(onAttempt)), file_(folder, damageCheck) {
  try {
    file_.prepare(kMoment);
  } catch (const DatabaseError& error) {
    failure_ = error;
  }
  const std::vector<RecordCopy> copies = copiesIn(folder);
  if (copies.empty() || copies.front().date != dateOf(std::chrono::system_clock::now()))
    copyDue_ = Clock::now();
  thread_ = std::thread([this] { serve(); });
}

Store::~Store() {
  try {
    close();
  } catch (...) {
    // Whoever can tell the player has called that already.
  }
}

void Store::insist(const std::function<void()>& action) {
  // The first failure may be how damage shows, or that the disk is full.
  constexpr int kAttempts = 2;
  const Clock::time_point deadline = Clock::now() + kLongestWait;
  for (int failures = 0;; std::this_thread::sleep_for(kPause)) {
    std::optional<DatabaseError> unprepared;
    try {
      try {
        file_.prepare(kSlice);
      } catch (const DatabaseError& error) {
        unprepared = error;  // It may still be possible to read.
      }
      action();
      return wake();
    } catch (const DatabaseError& error) {
      const DatabaseError cause = unprepared.value_or(error);
      if (cause.kind() == Kind::Locked ? isImpatient_ || Clock::now() >= deadline
                                       : ++failures == kAttempts)
        throw RecordError(file_.path().string(), cause.what());
    }
  }
}

void Store::commit(const Work& work) {
  insist([&] { file_.write(kSlice, work); });
  const std::scoped_lock lock(mutex_);
  // Unlike the queue's writes, this is not kept in memory.
  constexpr std::chrono::seconds kSoon{30};
  copyDue_ = std::min(copyDue_.value_or(Clock::time_point::max()), Clock::now() + kSoon);
}

Sqlite Store::snapshot() {
  std::optional<Sqlite> copy;
  insist([&] {
    const std::scoped_lock writing(writingQueue_);
    requeueIfReplaced();
    copy.emplace(file_.copy(kSlice));
    std::unique_lock lock(mutex_);
    const auto writes = queue_;
    lock.unlock();
    for (const auto& write : writes) write->work(*copy);
  });
  return std::move(*copy);
}

void Store::requireSaved() {
  insist([this] { writeQueue(); });
}

bool Store::readAtOnce(const Work& work) {
  try {
    file_.read(kMoment, work);
    wake();
    return true;
  } catch (const DatabaseError&) {
    hasMissedReads_ = true;
    const std::scoped_lock lock(mutex_);
    wantsAttempt_ = wantsAttempt_ || !failure_;
    wake_.notify_one();
    return false;
  }
}

bool Store::takeReturn() { return file_.isReadable() && hasMissedReads_.exchange(false); }

// The thread has a connection to close in time.
void Store::wake() {
  const std::scoped_lock lock(mutex_);
  wake_.notify_one();
}

Store::Ticket Store::queue(Worth worth, Work work, const std::string& key) {
  const std::scoped_lock lock(mutex_);
  if (!key.empty()) std::erase_if(queue_, [&](const auto& write) { return write->key == key; });
  queue_.push_back(std::make_shared<const Write>(Write{worth, std::move(work), key}));
  wake_.notify_one();
  return Ticket{++queued_};
}

bool Store::hasSaved(Ticket ticket) const {
  const std::scoped_lock lock(mutex_);
  return ticket <= Ticket{saved_};
}

bool Store::busy() const {
  const std::scoped_lock lock(mutex_);
  return tried_ != queued_ || wantsAttempt_;
}

bool Store::hasUnsavedWork() const {
  const std::scoped_lock lock(mutex_);
  return std::ranges::any_of(queue_, [](const auto& write) { return write->worth == Worth::Made; });
}

std::optional<std::string> Store::failure() const {
  const bool isReadable = file_.isReadable();
  const std::scoped_lock lock(mutex_);
  if (!failure_) return std::nullopt;
  return fmt::format("{} is not being saved: {} ({})",
                     isReadable ? "Progress" : "Your record cannot be read, and progress",
                     failure_->what(), file_.path().string());
}

std::optional<std::string> Store::takeNews() {
  std::optional<std::string> news = file_.takeNews();
  if (news && hasOwnWork_) *news += "\nAll that you have played since this window opened is kept.";
  return news;
}

// Any window may have repaired the database, or somebody may have deleted it.
void Store::requeueIfReplaced() {
  if (!incarnation_) return;
  std::string present;
  file_.read(kSlice, [&](Sqlite& database) { present = incarnationOf(database); });
  if (present == *incarnation_) return;
  incarnation_.reset();
  hasMissedReads_ = true;
  if (!ownWork_) return;
  const auto restore = [work = std::exchange(ownWork_, nullptr)](Sqlite& database) {
    mergeWork(*work, database);
  };
  const std::scoped_lock lock(mutex_);
  queue_.insert(queue_.begin(), std::make_shared<const Write>(Write{Worth::Made, restore}));
}

void Store::writeQueue() {
  const std::scoped_lock writing(writingQueue_);
  requeueIfReplaced();
  std::unique_lock lock(mutex_);
  const auto batch = queue_;
  const std::uint64_t last = queued_;
  lock.unlock();
  if (batch.empty()) return;
  std::string incarnation;
  file_.write(kSlice, [&](Sqlite& database) {
    for (const auto& write : batch) write->work(database);
    database.run("INSERT OR IGNORE INTO settings VALUES (?, hex(randomblob(8)))",
                 {kIncarnationSetting});
    incarnation = incarnationOf(database);
  });
  if (!incarnation_) incarnation_ = incarnation;

  const bool isMade =
      std::ranges::any_of(batch, [](const auto& write) { return write->worth == Worth::Made; });
  if (isMade && !ownWork_) ownWork_ = std::make_shared<Sqlite>(emptyRecord());
  if (ownWork_) {
    for (const auto& write : batch) write->work(*ownWork_);
    hasOwnWork_ = true;
  }
  const std::set written(batch.begin(), batch.end());
  lock.lock();
  std::erase_if(queue_, [&](const auto& write) { return written.contains(write); });
  saved_ = last;
  if (isMade && !copyDue_) copyDue_ = Clock::now() + kCopyInterval;
}

void Store::attemptQueue() {
  std::unique_lock lock(mutex_);
  const std::uint64_t last = queued_;
  lock.unlock();
  const auto attempt = [this]() -> std::optional<DatabaseError> {
    try {
      file_.prepare(kSlice);
      writeQueue();
      return std::nullopt;
    } catch (const DatabaseError& error) {
      return error;
    } catch (const std::bad_alloc&) {
      return DatabaseError(Kind::Unavailable, "there is not enough memory");
    }
  };
  std::optional<DatabaseError> failure = attempt();
  // It may have come upon damage, or found the file gone, which is then mended at once.
  if (failure && failure->kind() != Kind::Locked && file_.trouble()) failure = attempt();
  lock.lock();
  if (!failure || failure->kind() != Kind::Locked) {
    lockedSince_.reset();
  } else if (!lockedSince_) {
    lockedSince_ = Clock::now();
  }
  wantsAttempt_ = lockedSince_ && Clock::now() - *lockedSince_ < kUsualLock;
  if (wantsAttempt_) return;
  // A read on another thread may have failed meanwhile.
  wantsAttempt_ = !failure && file_.trouble();
  failure_ = failure;
  tried_ = last;
  onAttempt_();
}

// The player may have seen too little of a damaged record, so the window reads it again.
std::optional<Sqlite> Store::checkedCopy() {
  try {
    return file_.copy(kSlice);
  } catch (const std::exception&) {
    const std::optional<DatabaseError> trouble = file_.trouble();
    const std::scoped_lock lock(mutex_);
    wantsAttempt_ = wantsAttempt_ || trouble;
    if (trouble && trouble->kind() == Kind::Damaged) hasMissedReads_ = true;
    return std::nullopt;
  }
}

void Store::makeCopy() {
  const auto setDue = [this](std::optional<Clock::time_point> time) {
    const std::scoped_lock lock(mutex_);
    copyDue_ = time;
  };
  setDue(std::nullopt);
  try {
    std::optional<Sqlite> copy = checkedCopy();
    if (copy &&
        copy->number("SELECT EXISTS (SELECT 1 FROM levels) OR EXISTS (SELECT 1 FROM drafts)") != 0)
      addCopy(folder_, copy->serialised());
    if (copy) return;
  } catch (const std::exception&) {
    // Without the copy, the record itself is none the worse.
  }
  setDue(Clock::now() + kCopyInterval);
}

void Store::serve() {
  if (!file_.isChecked() && !file_.trouble()) checkedCopy();
  std::optional<Clock::time_point> retry;
  std::optional<Clock::time_point> closeConnections;
  for (std::unique_lock lock(mutex_); !isClosing_;) {
    const auto isDue = [now = Clock::now()](const auto& time) { return time && *time <= now; };
    const auto unlocked = [&lock](const auto& work) {
      lock.unlock();
      work();
      lock.lock();
    };
    if (isDue(closeConnections)) {
      closeConnections.reset();
      unlocked([this] { file_.closeConnections(); });
    } else if (isDue(retry) || (!lockedSince_ && (wantsAttempt_ || tried_ != queued_))) {
      unlocked([this] { attemptQueue(); });
      retry.reset();
      if (failure_) retry = Clock::now() + kRetryInterval;
      if (lockedSince_) retry = Clock::now() + kPause;
    } else if (isDue(copyDue_)) {
      unlocked([this] { makeCopy(); });
    } else if (!closeConnections && file_.hasConnections()) {
      closeConnections = Clock::now() + ProgressFile::kConnectionLife;
    } else {
      const Clock::time_point never = Clock::now() + std::chrono::hours(24);
      wake_.wait_until(lock, std::min({retry.value_or(never), closeConnections.value_or(never),
                                       copyDue_.value_or(never)}));
    }
  }
}

std::optional<std::string> Store::close() {
  if (!thread_.joinable()) return std::nullopt;
  {
    const std::scoped_lock lock(mutex_);
    isClosing_ = true;
    wake_.notify_one();
  }
  thread_.join();
  file_.closeConnections();  // They may be to a file that has been deleted.
  for (attemptQueue(); lockedSince_ && wantsAttempt_ && hasUnsavedWork(); attemptQueue())
    std::this_thread::sleep_for(kPause);
  if (copyDue_) makeCopy();
  if (file_.trouble() && !failure_) attemptQueue();
  file_.closeConnections();
  if (!hasUnsavedWork()) return std::nullopt;
  const std::string cause = failure().value_or("");
  try {
    Sqlite work = emptyRecord();
    for (const auto& write : queue_) write->work(work);
    return fmt::format("{}. The latest is put aside as {}, and is added at the next launch.", cause,
                       rescueWork(work, folder_).string());
  } catch (const std::runtime_error&) {
    return cause + ". What was played since then is lost, unless it was exported.";
  }
}

}  // namespace nudge
