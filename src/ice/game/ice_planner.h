#pragma once

#include "ice/rules/position.h"
#include "puzzle/planner.h"

namespace nudge::ice {

// Every critter is a piece to select; there is no pusher.
class IcePlanner final : public Planner {
 public:
  explicit IcePlanner(const Position& position) : position_(position) {}

  Traits traits() const override;
  std::optional<Role> pieceAt(Cell cell) const override;
  Targets targetsOf(Cell cell, const PlanOptions& options) const override;
  std::string explain(Cell cell) const override;

  std::optional<Request> requestFor(const Query& asked, const PlanOptions& options) const override;
  std::vector<Offer> offers() const override;

 private:
  std::vector<Cell> nearTargetsOf(Cell cargo, const PlanOptions& options) const;
  TargetSearch moreTargetsOf(Cell cargo, const PlanOptions& options) const;

  Request step(Direction direction, Cell chosen) const;
  Request send(Cell piece, Cell target, const PlanOptions& options) const;
  std::optional<Request> drag(const Stroke& stroke, const PlanOptions& options) const;
  Request request(Action action, Cell focus) const;

  const Position& position_;
};

}  // namespace nudge::ice
