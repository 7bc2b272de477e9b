#pragma once

#include "puzzle/advisor.h"
#include "rails/rules/position.h"

namespace nudge::rails {

class RailAdvisor final : public Advisor {
 public:
  explicit RailAdvisor(const Position& position) : position_(position) {}

  // Any piece can be taken up again, so no position is lost.
  std::optional<Deadlock> firstDeadlock(MoveSpan /*moves*/, Budget& /*budget*/) const override {
    return std::nullopt;
  }
  Answer solve(const SolveOptions& options, Budget& budget, Trace* trace) const override;
  std::optional<Moves> rejoin(const Game& start, MoveSpan solution) const override;
  bool takesBack(MoveSpan solution) const override;
  Answer optimise(MoveSpan solution, const OptimiseOptions& options, Budget& budget) const override;

 private:
  const Position& position_;
};

}  // namespace nudge::rails
