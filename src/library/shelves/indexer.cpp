#include "library/shelves/indexer.h"

#include "search/job.h"

namespace nudge {

Indexer::Indexer() = default;

Indexer::~Indexer() = default;

void Indexer::refresh(LevelIndex::Sources sources) {
  index();
  job_.reset();
  sources.earlier = index_;
  job_ = std::make_unique<Job<std::shared_ptr<const LevelIndex>>>(
      [sources = std::move(sources)](Budget& budget) {
        return std::make_shared<const LevelIndex>(sources, budget);
      });
}

std::shared_ptr<const LevelIndex> Indexer::index() {
  if (auto made = job_ ? job_->take() : std::nullopt) {
    index_ = std::move(*made);
    job_.reset();
  }
  return job_ ? nullptr : index_;
}

}  // namespace nudge
