#include "workspace/background_tasks.h"

#include <algorithm>

#include "base/input_error.h"

namespace nudge {

BackgroundTask::BackgroundTask(Background& background, std::string title, Work work,
                               std::optional<Budget::Seconds> duration)
    : title_(std::move(title)),
      duration_(duration),
      conclusion_(background, saying("Nudge ran out of memory")) {
  const std::size_t threads = background.threadsForSolver();
  conclusion_.start([this, work = std::move(work), threads](Budget& whole) -> Conclusion {
    Budget budget = whole.branch({.time = duration_.value_or(Budget::Seconds::max())});
    const auto report = [this](std::size_t done, std::size_t total) {
      done_ = done;
      total_ = total;
    };
    try {
      return work({budget, report, threads});
    } catch (const InputError& error) {
      return [error](BackgroundTasks&) -> std::string { throw InputError(error); };
    }
  });
}

float BackgroundTask::share() const {
  const double share = duration_ ? (Budget::Clock::now() - begun_) / *duration_
                                 : static_cast<double>(done_) /
                                       static_cast<double>(std::max<std::size_t>(total_, 1));
  return std::min(static_cast<float>(share), 1.0F);
}

void BackgroundTasks::start(std::string title, BackgroundTask::Work work,
                            std::optional<Budget::Seconds> duration) {
  current_.save();
  tasks_.emplace_back(background_, std::move(title), std::move(work), duration);
}

std::vector<BackgroundTasks::Report> BackgroundTasks::conclude() {
  std::vector<BackgroundTask::Conclusion> conclusions;
  tasks_.remove_if([&](BackgroundTask& task) {
    const auto conclusion = task.take();
    if (conclusion) conclusions.push_back(*conclusion);
    return conclusion.has_value();
  });
  std::vector<Report> reports;
  for (const BackgroundTask::Conclusion& conclusion : conclusions) {
    try {
      reports.push_back({conclusion(*this)});
    } catch (const InputError& error) {
      reports.push_back({error.what(), true});
    }
    current_.reloadSolutions();
  }
  return reports;
}

std::vector<BackgroundTasks::Report> BackgroundTasks::close() {
  isClosing_ = true;
  background_.finish();
  return conclude();
}

}  // namespace nudge
