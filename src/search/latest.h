#pragma once

#include <optional>
#include <utility>
#include <variant>

#include "search/background.h"

namespace nudge {

// The latest result for a key, worked out on another thread. This is the one way back from a job,
// and no call waits. Work that is out of date is cancelled, and its result is never seen.
//
//   if (solvable.rekey(board)) solvable.start([board](Budget& budget) { ... });
//   if (const auto& answer = solvable.get()) ...
template <class Result, class Key = std::monostate>
class Latest {
 public:
  explicit Latest(Background& background, Result ifOutOfMemory = {})
      : background_(background), ifOutOfMemory_(std::move(ifOutOfMemory)) {}
  ~Latest() { stop(); }
  Latest(const Latest&) = delete;
  Latest& operator=(const Latest&) = delete;

  Background& background() const { return background_; }

  // Returns whether the key is new, and then drops the work and the result for the old one.
  bool rekey(Key key = {}) {
    if (key_ == key) return false;
    drop();
    key_ = std::move(key);
    return true;
  }
  const std::optional<Key>& key() const { return key_; }
  // Drops the key, the work and the result.
  void reset() {
    drop();
    key_.reset();
  }

  // `work` takes a Budget. It may outlive this object, and so must own whatever else it uses.
  template <class Work>
  void start(Work work) {
    drop();
    std::packaged_task<Result(Budget&)> task(std::move(work));
    coming_ = task.get_future();
    job_ = std::make_shared<Background::Job>();
    job_->work = std::packaged_task<void(Budget&)>(std::move(task));
    runIfFree();
  }
  // For a result that was quick enough to need no thread.
  void set(Result result) {
    drop();
    result_ = std::move(result);
  }
  // Asks the work to end. Its result still comes, with whatever it has by then.
  void stop() {
    if (job_) job_->budget.cancel();
  }

  // Whether there is work whose result has not been collected.
  bool busy() const { return job_ != nullptr; }
  // Collects the result if it has come, and throws whatever the work threw.
  const std::optional<Result>& get() {
    runIfFree();
    if (!job_ || !job_->hasEnded) return result_;
    job_.reset();
    try {
      result_ = coming_.get();
    } catch (const std::bad_alloc&) {
      result_ = ifOutOfMemory_;
    } catch (const std::future_error&) {
      result_ = ifOutOfMemory_;  // It got no thread.
    }
    return result_;
  }
  // Collects the result as get() does, and hands it over once.
  std::optional<Result> take() {
    get();
    return std::exchange(result_, std::nullopt);
  }
  // The result as it was last collected.
  const std::optional<Result>& peek() const { return result_; }

 private:
  // New work waits for cancelled work to end, so that a held key cannot pile up threads.
  void runIfFree() {
    if (job_ && job_ != lastRun_ && (!lastRun_ || lastRun_->hasEnded))
      background_.run(lastRun_ = job_);
  }
  void drop() {
    stop();
    job_.reset();
    coming_ = {};
    result_.reset();
  }

  Background& background_;
  Result ifOutOfMemory_;
  std::optional<Key> key_;
  std::shared_ptr<Background::Job> job_;
  std::shared_ptr<Background::Job> lastRun_;
  std::future<Result> coming_;
  std::optional<Result> result_;
};

}  // namespace nudge
