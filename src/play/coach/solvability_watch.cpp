#include "play/coach/solvability_watch.h"

#include "puzzle/advisor.h"
#include "search/job.h"

namespace nudge {

SolvabilityWatch::SolvabilityWatch() = default;

SolvabilityWatch::~SolvabilityWatch() = default;

// A search that is out of date is told to stop, but the window does not wait for it.
void SolvabilityWatch::watch(std::shared_ptr<const Setup> setup) {
  waiting_ = std::move(setup);
  finding_.reset();
  jobIsOutOfDate_ = true;
  if (job_) job_->stop();
}

void SolvabilityWatch::update() {
  if (const auto found = job_ ? job_->take() : std::nullopt) {
    job_.reset();
    if (!jobIsOutOfDate_) finding_ = found;
  }
  if (job_ || !waiting_) return;
  jobIsOutOfDate_ = false;
  job_ = std::make_unique<Job<Finding>>([setup = std::exchange(waiting_, nullptr)](Budget& budget) {
    const auto start = setup->start(PlayMode::Forward);
    Budget limited = budget.branch({.time = std::chrono::seconds(10)});
    const Answer answer = start->advisor().solve({}, limited, nullptr);
    return Finding{answer.verdict, start->scoreOfSolution(answer.moves)};
  });
}

}  // namespace nudge
