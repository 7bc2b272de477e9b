#pragma once

#include "puzzle/planner.h"
#include "rails/rules/position.h"

namespace nudge::rails {

// The pieces to select are the cars and the loose ends of the track.
class RailPlanner final : public Planner {
 public:
  explicit RailPlanner(const Position& position) : position_(position) {}

  Traits traits() const override;
  std::optional<Role> pieceAt(Cell cell) const override;
  Targets targetsOf(Cell cell, const PlanOptions& options) const override;
  std::string explain(Cell cell) const override;
  std::optional<Request> requestFor(const Query& asked, const PlanOptions& options) const override;

 private:
  Request step(Direction direction, Cell chosen) const;
  Request layAt(Cell target) const;
  Request send(Cell piece, Cell target) const;
  std::optional<Request> drag(const Stroke& stroke) const;
  std::optional<Request> useTool(std::size_t tool, const Stroke& stroke) const;
  // For the moves to `wanted`, or the reason why it cannot be had.
  Request request(std::string title, Cell focus, Layout wanted, Why ifUnchanged) const;
  Request toggleSemaphore(Cell cell) const;

  const Position& position_;
};

}  // namespace nudge::rails
