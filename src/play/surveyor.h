#pragma once

#include <memory>

#include "play/planner.h"

namespace nudge {

// Runs a Survey on another thread, and hands over what it finds as it comes. Destroying it cancels.
class Surveyor {
 public:
  explicit Surveyor(Survey survey);
  ~Surveyor();
  Surveyor(const Surveyor&) = delete;
  Surveyor& operator=(const Surveyor&) = delete;

  std::vector<Sighting> takeNews();
  // Whether the last news have been taken.
  bool finished() const { return finished_; }

 private:
  struct Work;

  std::unique_ptr<Work> work_;
  bool finished_ = false;
};

}  // namespace nudge
