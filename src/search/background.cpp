#include "search/background.h"

#include <algorithm>
#include <utility>

namespace nudge {

void Background::run(const std::shared_ptr<Job>& job) {
  running_.remove_if([](const auto& one) { return one.first->hasEnded.load(); });
  const auto end = [this, job] {
    job->work = {};
    job->hasEnded = true;
    wake();
  };
  try {
    running_.emplace_back(job, [job, end] {
      job->work(job->budget);
      end();
    });
  } catch (const std::system_error&) {
    end();  // There is no room for another thread.
  }
}

void Background::finish() {
  for (const auto& [job, thread] : running_) job->budget.cancel();
  running_.clear();
}

bool Background::busy() const {
  return std::ranges::any_of(running_, [](const auto& one) { return !one.first->hasEnded; });
}

void Background::setWake(std::function<void()> wake) {
  const std::scoped_lock lock(mutex_);
  wake_ = std::move(wake);
}

void Background::wake() {
  const std::scoped_lock lock(mutex_);
  if (wake_) wake_();
}

}  // namespace nudge
