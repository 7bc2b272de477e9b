#include "play/session/finish_watch.h"

#include "search/job.h"

namespace nudge {

FinishWatch::FinishWatch(const Timeline& timeline, const Pointing& pointing)
    : timeline_(timeline), pointing_(pointing) {}

FinishWatch::~FinishWatch() = default;

void FinishWatch::lookAgain() {
  revision_.reset();
  finishesAtProgress_.reset();
}

// The last answer stands while the next is looked for, so that walking does not make it flicker.
bool FinishWatch::canFinish() const { return finishesAtProgress_ == progress(); }

// A search that is out of date is told to stop, but the window does not wait for it.
void FinishWatch::update(bool isWanted) {
  const bool isCurrent = revision_ == timeline_.revision();
  if (job_) {
    if (!isCurrent) job_->stop();
    const std::optional<Answer> answer = job_->take();
    if (!answer) return;
    job_.reset();
    if (isCurrent) finishesAtProgress_.reset();
    if (isCurrent && answer->found()) finishesAtProgress_ = progress();
  }
  if (isCurrent) return;
  revision_ = timeline_.revision();
  std::optional<Request> request = isWanted ? pointing_.finish() : std::nullopt;
  if (!request || !canFinish()) finishesAtProgress_.reset();
  if (!request) return;
  job_ = std::make_unique<Job<Answer>>(
      [search = std::move(request->search)](Budget& budget) { return search(budget, nullptr); });
}

}  // namespace nudge
