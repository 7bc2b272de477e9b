#pragma once

#include "crates/rules/position.h"
#include "puzzle/advisor.h"

namespace nudge::crates {

class CrateAdvisor final : public Advisor {
 public:
  explicit CrateAdvisor(const Position& position) : position_(position) {}

  std::optional<Deadlock> firstDeadlock(MoveSpan moves, Budget& budget) const override;
  std::optional<Deadlock> firstPlainDeadlock(MoveSpan moves, Budget& budget) const override;
  std::vector<Cell> losingTargets(Cell piece, const std::vector<Cell>& targets,
                                  const PlanOptions& options, Budget& budget) const override;
  std::vector<Cell> deadCells(Budget& budget) const override;
  Answer solve(const SolveOptions& options, Budget& budget, Trace* trace) const override;
  std::optional<Moves> rejoin(const Game& start, MoveSpan solution) const override;
  Answer optimise(MoveSpan solution, const OptimiseOptions& options, Budget& budget) const override;
  std::optional<Meeting> meet(MoveSpan moves, const Game& otherEnd,
                              std::span<const MoveSpan> otherLines) const override;

 private:
  const Position& position_;
};

}  // namespace nudge::crates
