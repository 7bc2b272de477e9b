#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "library/store/store.h"
#include "play/history_record.h"
#include "play/setup.h"

namespace nudge {

// A Setup's identity().
using LevelKey = std::string;

struct Solution {
  Score score;
  std::string moves;
  Help help = Help::Unknown;  // The most that it used.
};

struct BestScores {
  Score byMoves;
  Score byPushes;
  Help leastHelp = Help::Unknown;  // Of any win, best or not.
  bool hasEarlyStar = false;       // From a release that gave one for any win without hints.

  bool hasStar() const { return hasEarlyStar || isLegwork(leastHelp); }
};

struct StoredHistory;

// Moves by name.
using Snapshots = std::map<std::string, std::string>;

// What the player has done on each level. What is written here is also kept in memory, so it reads
// back at once, and still does when the disk fails.
class Progress {
 public:
  explicit Progress(Store& store);

  HistoryRecord history(const LevelKey& level, PlayMode mode);
  // If another window has saved this level since it was read here, that game becomes a snapshot.
  // If the stored history could not be read at all, its attempts are kept after these.
  void saveHistory(const LevelKey& level, PlayMode mode, HistoryRecord record);

  // Returns whether it is a new best by either count.
  bool offerSolution(const LevelKey& level, const Solution& solution);
  std::optional<Solution> best(const LevelKey& level, Preference preference);
  std::unordered_map<LevelKey, BestScores> allBestScores();

  Snapshots snapshots(const LevelKey& level);
  // Without moves, removes the snapshot.
  void setSnapshot(const LevelKey& level, const std::string& name,
                   const std::optional<std::string>& moves);

 private:
  struct KnownHistory {
    // Which history the database held when it was read. If reading failed, the first write fills
    // it in, with the attempts that were missed.
    std::shared_ptr<StoredHistory> basis;
    bool wasRead = true;
    std::shared_ptr<const HistoryRecord> own;
  };

  Store& store_;
  std::int64_t writer_;
  std::map<std::pair<LevelKey, PlayMode>, KnownHistory> histories_;
  std::map<std::pair<LevelKey, Preference>, Solution> solutions_;
  std::map<LevelKey, Help> leastHelps_;
  std::map<LevelKey, std::map<std::string, std::optional<std::string>>> snapshotChanges_;
};

}  // namespace nudge
