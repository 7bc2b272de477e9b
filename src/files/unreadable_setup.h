#pragma once

#include "puzzle/setup.h"

namespace nudge {

// Stands in a folder's collection for a file that could not be read, so that the rest still plays.
class UnreadableSetup final : public Setup {
 public:
  explicit UnreadableSetup(Problem problem) : Setup(Summary{}), problem_(std::move(problem)) {}

  std::vector<std::string> rows() const override { return {}; }
  std::optional<Problem> problem() const override { return problem_; }
  std::string identity() const override { return {}; }
  std::unique_ptr<Game> start(PlayMode /*mode*/) const override { throw InputError(problem_); }

 private:
  Problem problem_;
};

}  // namespace nudge
