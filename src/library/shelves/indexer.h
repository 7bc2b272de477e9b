#pragma once

#include "library/shelves/level_index.h"

namespace nudge {

template <class Result>
class Job;

// Brings a LevelIndex up to date on another thread, so that the window never waits for one.
class Indexer {
 public:
  Indexer();
  ~Indexer();

  // Fills in `earlier` by itself.
  void refresh(LevelIndex::Sources sources);
  bool busy() const { return job_ != nullptr; }
  // Null while it is being refreshed.
  std::shared_ptr<const LevelIndex> index();

 private:
  std::shared_ptr<const LevelIndex> index_;
  std::unique_ptr<Job<std::shared_ptr<const LevelIndex>>> job_;
};

}  // namespace nudge
