#pragma once

#include <chrono>
#include <optional>

#include "library/store/progress.h"
#include "play/collection.h"

namespace nudge {

// What a browser shows about the levels of a collection, worked out only as it is needed.
class LevelIndex {
 public:
  struct Status {
    std::optional<Problem> problem;
    std::optional<BestScores> best;
  };

  struct Tally {
    std::size_t solved = 0;
    std::size_t stars = 0;
  };

  LevelIndex(std::shared_ptr<const Collection> collection,
             std::unordered_map<LevelKey, BestScores> scores);

  const Status& statusOf(std::size_t level);
  // Goes on counting for about that long, and has an answer once it has seen every level.
  std::optional<Tally> countSolved(std::chrono::steady_clock::duration time);
  // The levels whose number is `query`, or whose title or author holds it in any case.
  std::vector<std::size_t> search(std::string_view query) const;

 private:
  std::shared_ptr<const Collection> collection_;
  std::unordered_map<LevelKey, BestScores> scores_;
  std::vector<std::optional<Status>> statuses_;
  std::size_t counted_ = 0;
  Tally tally_;
};

}  // namespace nudge
