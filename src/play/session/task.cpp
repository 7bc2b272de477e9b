#include "play/session/task.h"

#include <utility>

#include "search/job.h"
#include "search/trace.h"

namespace nudge {
namespace {

Task::Result run(const Search& search, Budget& budget, Task::Recording recording) {
  const auto trace = recording == Task::Recording::On ? std::make_shared<Trace>() : nullptr;
  const auto start = Budget::Clock::now();
  Answer answer =
      unlessOutOfMemory([&] { return search(budget, trace.get()); }, Answer::outOfMemory());
  const std::chrono::duration<double> taken = Budget::Clock::now() - start;
  return {std::move(answer), trace, taken.count()};
}

}  // namespace

Task::Task(Search search, Recording recording, Budget::Limit onCallingThread) {
  Budget brief(onCallingThread);
  result_ = run(search, brief, recording);
  if (result_->answer.verdict != Verdict::GaveUp && !result_->answer.interrupted) return;

  result_.reset();
  background_ =
      std::make_unique<Job<Result>>([search = std::move(search), recording](
                                        Budget& budget) { return run(search, budget, recording); },
                                    Result{Answer::outOfMemory()});
}

Task::~Task() = default;

std::optional<Task::Result> Task::take() {
  if (background_) return background_->take();
  return std::exchange(result_, std::nullopt);
}

}  // namespace nudge
