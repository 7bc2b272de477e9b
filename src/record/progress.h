#pragma once

#include <chrono>
#include <map>

#include "grid/orientation.h"
#include "play/history/history_record.h"
#include "puzzle/setup.h"
#include "record/store/store.h"
#include "record/tables/level_summary.h"
#include "record/tables/level_table.h"

namespace nudge {

// What is kept for a level apart from its moves.
struct ViewAndTime {
  Orientation view;
  std::chrono::milliseconds time{0};  // As the timer has counted it.

  friend bool operator==(const ViewAndTime&, const ViewAndTime&) = default;
};

// What the player has done on each level. What is written here is also kept in memory until the
// database has it, so it reads back at once, and still does when the disk fails. An object is for
// one thread.
class Progress {
 public:
  enum class Reading : bool {
    Whole,  // It waits for the database, and throws RecordError if that cannot be read.
    // It makes do without, and the store says so. That is for playing, which only adds to a record.
    AtOnce
  };

  explicit Progress(Store& store, Reading reading = Reading::Whole) : source_{&store, reading} {}
  // A view that reads a snapshot, and saves nothing.
  explicit Progress(Sqlite& snapshot) : source_{.snapshot = &snapshot} {}
  // A record that lasts only as long as the object does.
  Progress() = default;

  HistoryRecord history(const LevelKey& level, PlayMode mode);
  // `before` is what history() gave, or what was last saved in its place.
  void saveHistory(const LevelKey& level, PlayMode mode,
                   std::shared_ptr<const HistoryRecord> before,
                   std::shared_ptr<const HistoryRecord> after);

  // Just the solutions stored for this way round of the board. KeptSolutions knows of twins.
  std::vector<Solution> solutions(const LevelKey& level);
  // Adds the solution, or merges it with the one that is the same.
  void keep(const LevelKey& level, const Solution& solution);
  void rename(const LevelKey& level, const Solution& renamed);
  void remove(const LevelKey& level, const Solution& solution);
  void noteRenamedCollection(const std::string& from, const std::string& to);

  ViewAndTime viewAndTime(const LevelKey& level);
  // Writes only the difference, so that the time of two windows adds up.
  void saveViewAndTime(const LevelKey& level, const ViewAndTime& before, const ViewAndTime& after);

  // Gives the summaries of all levels. That takes a while, so it may be called on another thread.
  std::function<LevelSummaries()> summariesReader();

  // For work that writes much. Its writes are committed in batches, between which other windows can
  // write, and all are on the disk when this returns. Throws RecordError.
  void inBatches(const std::function<void()>& work);

  // Whether the database has all that was written here.
  bool hasCaughtUp() const;

 private:
  struct Source {
    Store* store = nullptr;
    Reading reading = Reading::Whole;
    Sqlite* snapshot = nullptr;

    template <class Read>
    std::invoke_result_t<Read, Sqlite&> read(Read work) const;
  };
  struct SolutionChange {
    enum class Kind : std::uint8_t { Keep, Rename, Remove } kind;
    Solution solution;
  };
  using SolutionChanges = std::vector<SolutionChange>;

  static std::vector<Solution> withChanges(std::vector<Solution> solutions,
                                           const SolutionChanges& changes);
  void write(Store::Work work, Store::Worth worth = Store::Worth::Made);
  void commitBatch();
  void forgetWhatIsSaved();

  Source source_;
  Store::Ticket lastWrite_{};
  std::optional<std::vector<Store::Work>> batch_;
  std::map<std::pair<LevelKey, PlayMode>, std::shared_ptr<const HistoryRecord>> histories_;
  std::map<LevelKey, SolutionChanges> solutions_;
  std::map<LevelKey, ViewAndTime> viewsAndTimes_;
};

}  // namespace nudge
