#pragma once

#include "ice/rules/position.h"
#include "puzzle/advisor.h"

namespace nudge::ice {

class IceAdvisor final : public Advisor {
 public:
  explicit IceAdvisor(const Position& position) : position_(position) {}

  std::optional<Deadlock> firstDeadlock(MoveSpan moves, Budget& budget) const override;
  std::optional<Deadlock> firstPlainDeadlock(MoveSpan moves, Budget& budget) const override;
  Answer solve(const SolveOptions& options, Budget& budget, Trace* trace) const override;
  Answer solveByRepeating(const GamesOf& gamesOf, Budget& budget) const override;
  std::optional<Moves> rejoin(const Game& start, MoveSpan solution) const override;
  Answer optimise(MoveSpan solution, const OptimiseOptions& options, Budget& budget) const override;

 private:
  const Position& position_;
};

}  // namespace nudge::ice
