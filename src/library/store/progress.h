#pragma once

#include <chrono>
#include <map>

#include "grid/orientation.h"
#include "library/store/level_table.h"
#include "library/store/standings.h"
#include "library/store/store.h"
#include "play/history_record.h"
#include "play/setup.h"

namespace nudge {

// What is kept for a level apart from its moves.
struct Sitting {
  Orientation view;
  std::chrono::milliseconds time{0};  // As the timer has counted it.

  friend bool operator==(const Sitting&, const Sitting&) = default;
};

// What the player has done on each level. What is written here is also kept in memory until the
// database has it, so it reads back at once, and still does when the disk fails.
class Progress {
 public:
  explicit Progress(Store& store) : store_(&store) {}
  // One that lasts only as long as the object does.
  Progress() = default;

  HistoryRecord history(const LevelKey& level, PlayMode mode);
  // `before` is what history() gave, or what was last saved in its place.
  void saveHistory(const LevelKey& level, PlayMode mode,
                   std::shared_ptr<const HistoryRecord> before,
                   std::shared_ptr<const HistoryRecord> after);

  // Just those that were stored for this way round of the board. KeptSolutions knows of twins.
  std::vector<Solution> solutions(const LevelKey& level);
  // Adds it, or merges it with the one that is the same. Returns whether it is new.
  bool keep(const LevelKey& level, const Solution& solution);
  void rename(const LevelKey& level, const Solution& renamed);
  void remove(const LevelKey& level, const Solution& solution);
  void noteRenamedCollection(const std::string& from, const std::string& to);

  Sitting sitting(const LevelKey& level);
  // Writes only the difference, so that the time of two windows adds up.
  void saveSitting(const LevelKey& level, const Sitting& before, const Sitting& after);

  // Gives those of every level. As that can take a while, it may be called on another thread.
  std::function<Standings()> standingsReader();

 private:
  void read(const Store::Work& work);
  void write(Store::Work work);
  void forgetWhatIsSaved();

  Store* store_ = nullptr;
  std::map<std::pair<LevelKey, PlayMode>, std::shared_ptr<const HistoryRecord>> histories_;
  std::map<LevelKey, std::vector<Solution>> solutions_;
  std::map<LevelKey, Sitting> sittings_;
};

}  // namespace nudge
