#pragma once

#include <algorithm>

#include "record/progress.h"

namespace nudge {

// One level's history in one mode, from the progress database and back.
class SavedHistory {
 public:
  SavedHistory(Progress& progress, const Setup& setup, PlayMode mode)
      : progress_(progress),
        setup_(setup),
        level_(setup.identity()),
        mode_(mode),
        saved_(std::make_shared<const HistoryRecord>(progress.history(level_, mode))) {}

  const LevelKey& level() const { return level_; }
  bool isEmpty() const { return saved_->lines.empty(); }
  // Whether it is from an earlier release, and has not been saved since.
  bool isAsMigrated() const {
    return std::ranges::any_of(
        saved_->lines, [](const auto& line) { return line.moves.length == WrittenMoves::kAll; });
  }
  Timeline restore() const { return restoreTimeline(setup_.start(mode_), *saved_); }

  // The timeline has to be the one that was restored.
  void save(const Timeline& timeline) {
    auto record = std::make_shared<const HistoryRecord>(recordOf(timeline));
    progress_.saveHistory(level_, mode_, saved_, record);
    saved_ = std::move(record);
  }

 private:
  Progress& progress_;
  const Setup& setup_;
  LevelKey level_;
  PlayMode mode_;
  std::shared_ptr<const HistoryRecord> saved_;
};

// The modes in which the level can be played.
inline std::vector<PlayMode> modesOf(const Setup& setup) {
  return setup.hasReversePlay() ? std::vector{PlayMode::Forward, PlayMode::Reverse}
                                : std::vector{PlayMode::Forward};
}

}  // namespace nudge
