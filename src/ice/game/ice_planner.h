#pragma once

#include "ice/rules/position.h"
#include "play/planner.h"

namespace nudge::ice {

// Every critter is a piece to select; there is no pusher.
class IcePlanner final : public Planner {
 public:
  explicit IcePlanner(const Position& position) : position_(position) {}

  Traits traits() const override;
  std::optional<Role> pieceAt(Cell cell) const override;
  std::vector<Cell> targetsOf(Cell cargo, const PlanOptions& options) const override;
  TargetSearch moreTargetsOf(Cell cargo, const PlanOptions& options) const override;
  std::string explain(Cell cell) const override;

  Request step(Direction direction, Grip grip, Cell chosen) const override;
  Request goTo(Cell target, const PlanOptions& options) const override;
  Request send(Cell piece, Cell target, const PlanOptions& options) const override;
  std::optional<Request> drag(const Stroke& stroke, const PlanOptions& options) const override;
  std::vector<Request> offers() const override;

 private:
  Request request(Action action, Cell focus) const;

  const Position& position_;
};

}  // namespace nudge::ice
