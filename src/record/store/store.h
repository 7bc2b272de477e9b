#pragma once

#include <atomic>
#include <condition_variable>
#include <thread>
#include <vector>

#include "base/input_error.h"
#include "record/store/progress_file.h"

namespace nudge {

// The record cannot be read, or cannot be written.
class RecordError : public InputError {
 public:
  using InputError::InputError;
};

// The progress database, for all threads of a program. Its own thread writes what is queued, tries
// again after a failure, has damage repaired, and makes copies.
class Store {
 public:
  using Work = ProgressFile::Work;
  enum class Ticket : std::uint64_t {};  // Stands for a queued write and all before it.
  // Only what the player has made is worth a question if it cannot be saved.
  enum class Worth : bool { Convenience, Made };

  // `onAttempt` is called on the store's thread whenever that has tried to write or to repair.
  explicit Store(
      const std::filesystem::path& folder, DamageCheck damageCheck = DamageCheck::Whole,
      std::function<void()> onAttempt = [] {});
  ~Store();
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;

  const std::filesystem::path& folder() const { return folder_; }

  // read(), commit(), snapshot() and requireSaved() wait for a lock or a repair, and so are not for
  // the window's thread. They throw RecordError. Their work may be run more than once, and does not
  // see queued writes.
  template <class Read>
  auto read(Read work) {
    std::invoke_result_t<Read, Sqlite&> result{};
    insist([&] { file_.read(kSlice, [&](Sqlite& database) { result = work(database); }); });
    return result;
  }
  void commit(const Work& work);
  // The whole record in memory, queued writes included.
  Sqlite snapshot();
  // Returns once all that has been queued is on the disk.
  void requireSaved();

  // Nothing if the record cannot be read just now.
  template <class Read>
  [[nodiscard]] auto tryRead(Read work) {
    std::optional<std::invoke_result_t<Read, Sqlite&>> result;
    if (!readAtOnce([&](Sqlite& database) { result = work(database); })) result.reset();
    return result;
  }
  // Says once that a tryRead() has failed, and that it is now worth trying again.
  bool takeReturn();

  // `work` must own what it uses. It takes the place of a queued write with the same key, if it has
  // one.
  Ticket queue(Worth worth, Work work, const std::string& key = {});
  bool hasSaved(Ticket ticket) const;
  // Whether its thread has something to do that it has not tried yet.
  bool busy() const;
  bool hasUnsavedWork() const;

  // Why nothing is being saved, for as long as that is so.
  std::optional<std::string> failure() const;
  // Says once what a repair has done.
  std::optional<std::string> takeNews();

  // From now on a lock is not waited for, since Nudge is closing.
  void stopWaiting() { isImpatient_ = true; }
  // Tries the queue once more, and puts aside for the next launch what the database does not take.
  // Returns what the player should know of that. Nothing more may be queued.
  std::optional<std::string> close();

 private:
  using Clock = std::chrono::steady_clock;
  // A long wait is made of these, so that it can be broken off.
  static constexpr Sqlite::BusyTimeout kSlice{250};

  struct Write {
    Worth worth;
    Work work;
    std::string key;
  };

  void insist(const std::function<void()>& action);
  bool readAtOnce(const Work& work);
  void wake();
  void serve();
  void attemptQueue();
  void writeQueue();
  void requeueIfReplaced();
  std::optional<Sqlite> checkedCopy();
  void makeCopy();

  const std::filesystem::path folder_;
  const std::function<void()> onAttempt_;
  ProgressFile file_;
  std::atomic<bool> isImpatient_ = false;
  std::atomic<bool> hasMissedReads_ = false;
  std::atomic<bool> hasOwnWork_ = false;

  std::mutex writingQueue_;  // Also for the next two.
  // All that has gone through the queue, so that it outlasts the database that it went into.
  std::shared_ptr<Sqlite> ownWork_;
  std::optional<std::string> incarnation_;  // Of that database.

  mutable std::mutex mutex_;  // For the rest.
  std::condition_variable wake_;
  std::vector<std::shared_ptr<const Write>> queue_;
  std::uint64_t queued_ = 0;
  std::uint64_t tried_ = 0;
  std::uint64_t saved_ = 0;
  std::optional<DatabaseError> failure_;
  std::optional<Clock::time_point> lockedSince_;
  std::optional<Clock::time_point> copyDue_;
  bool wantsAttempt_ = true;
  bool isClosing_ = false;
  std::thread thread_;
};

}  // namespace nudge
