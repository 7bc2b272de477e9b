#include "workspace/background_task.h"

#include <algorithm>

#include "base/input_error.h"
#include "search/job.h"

namespace nudge {

BackgroundTask::BackgroundTask(std::string title, Work work,
                               std::optional<Budget::Seconds> duration)
    : title_(std::move(title)), duration_(duration) {
  const auto run = [this, work = std::move(work)](Budget& whole) -> Conclusion {
    Budget budget = whole.branch({.time = duration_.value_or(Budget::Seconds::max())});
    try {
      return work({budget, [this](std::size_t done, std::size_t total) {
                     done_ = done;
                     total_ = total;
                   }});
    } catch (const InputError& error) {
      return [error](Workspace&) -> std::string { throw InputError(error); };
    }
  };
  job_ = std::make_unique<Job<Conclusion>>(run, saying("Nudge ran out of memory"));
}

BackgroundTask::~BackgroundTask() = default;

float BackgroundTask::share() const {
  const double share = duration_ ? (Budget::Clock::now() - begun_) / *duration_
                                 : static_cast<double>(done_) /
                                       static_cast<double>(std::max<std::size_t>(total_, 1));
  return std::min(static_cast<float>(share), 1.0F);
}

void BackgroundTask::cancel() { job_->stop(); }

std::optional<BackgroundTask::Conclusion> BackgroundTask::take() { return job_->take(); }

}  // namespace nudge
