#pragma once

#include "play/session/pointing.h"

namespace nudge {

template <class Result>
class Job;

// Finds out after each move, on another thread, whether Finish can be offered.
class FinishWatch {
 public:
  FinishWatch(const Timeline& timeline, const Pointing& pointing);
  ~FinishWatch();
  FinishWatch(const FinishWatch&) = delete;
  FinishWatch& operator=(const FinishWatch&) = delete;

  // Call every frame.
  void update(bool isWanted);
  // For when the help allowed has changed, or whether it is wanted.
  void lookAgain();

  bool busy() const { return job_ || revision_ != timeline_.revision(); }
  bool canFinish() const;

 private:
  std::uint32_t progress() const {
    return timeline_.game().scoring().progressIn(timeline_.game().score());
  }

  const Timeline& timeline_;
  const Pointing& pointing_;
  std::optional<std::uint64_t> revision_;
  std::unique_ptr<Job<Answer>> job_;
  std::optional<std::uint32_t> finishesAtProgress_;
};

}  // namespace nudge
