#include "search/task.h"

#include <future>
#include <utility>

#include "search/budget.h"
#include "search/trace.h"

namespace nudge {
namespace {

constexpr std::chrono::milliseconds kTimeOnCallingThread{5};

Task::Result run(const Search& search, Budget& budget, Task::Recording recording) {
  const auto trace = recording == Task::Recording::On ? std::make_shared<Trace>() : nullptr;
  const auto start = Budget::Clock::now();
  Answer answer = search(budget, trace.get());
  const std::chrono::duration<double> taken = Budget::Clock::now() - start;
  return {std::move(answer), trace, taken.count()};
}

}  // namespace

struct Task::Background {
  Budget budget;
  std::future<Result> result;  // Last, so that it waits for the thread before the budget goes.
};

Task::Task(Search search, Recording recording) {
  Budget brief(kTimeOnCallingThread);
  result_ = run(search, brief, recording);
  if (result_->answer.verdict != Verdict::GaveUp) return;

  result_.reset();
  background_ = std::make_unique<Background>();
  background_->result = std::async(std::launch::async, run, std::move(search),
                                   std::ref(background_->budget), recording);
}

Task::~Task() {
  if (background_) background_->budget.cancel();
}

std::optional<Task::Result> Task::take() {
  if (background_ &&
      background_->result.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    result_ = background_->result.get();
    background_.reset();
  }
  return std::exchange(result_, std::nullopt);
}

}  // namespace nudge
