#include "play/surveyor.h"

#include <mutex>

#include "search/job.h"

namespace nudge {

struct Surveyor::Work {
  explicit Work(Survey survey)
      : job([this, survey = std::move(survey)](Budget& budget) {
          survey(budget, [this](Sighting sighting) {
            const std::scoped_lock lock(mutex);
            news.push_back(sighting);
          });
          return true;
        }) {}

  std::mutex mutex;
  std::vector<Sighting> news;
  Job<bool> job;  // Last, so that its thread never sees the others unmade.
};

Surveyor::Surveyor(Survey survey) : work_(std::make_unique<Work>(std::move(survey))) {}

Surveyor::~Surveyor() = default;

std::vector<Sighting> Surveyor::takeNews() {
  finished_ = finished_ || work_->job.take().has_value();
  const std::scoped_lock lock(work_->mutex);
  return std::exchange(work_->news, {});
}

}  // namespace nudge
