#include "play/session/target_finder.h"

#include <mutex>

#include "search/job.h"

namespace nudge {

struct TargetFinder::Work {
  explicit Work(TargetSearch search)
      : job([this, search = std::move(search)](Budget& budget) {
          search(budget, [this](Target target) {
            const std::scoped_lock lock(mutex);
            found.push_back(target);
          });
          return true;
        }) {}

  std::mutex mutex;
  std::vector<Target> found;
  Job<bool> job;  // Last, so that its thread never sees the others unmade.
};

TargetFinder::TargetFinder(TargetSearch search)
    : work_(std::make_unique<Work>(std::move(search))) {}

TargetFinder::~TargetFinder() = default;

std::vector<Target> TargetFinder::takeFound() {
  finished_ = finished_ || work_->job.take().has_value();
  const std::scoped_lock lock(work_->mutex);
  return std::exchange(work_->found, {});
}

}  // namespace nudge
