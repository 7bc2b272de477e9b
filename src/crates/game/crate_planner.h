#pragma once

#include "crates/assist/move_task.h"
#include "search/work_meter.h"

namespace nudge::crates {

// Answers pointing with tasks. Where the active pusher cannot do what is asked, it opens the plan
// with a change of pusher or, in reverse play, with a jump.
class CratePlanner final : public Planner {
 public:
  explicit CratePlanner(const Position& position) : position_(position) {}

  Traits traits() const override;
  std::optional<Role> pieceAt(Cell cell) const override;
  Targets targetsOf(Cell cell, const PlanOptions& options) const override;
  std::vector<Cell> walkableFrom(Cell cell) const override;
  std::optional<Request> requestFor(const Query& asked, const PlanOptions& options) const override;

 private:
  TargetSearch moreTargetsOf(Cell crate, const PlanOptions& options) const;

  Request step(Direction direction, Grip grip) const;
  std::optional<Request> stepOnto(Cell cell) const;
  std::optional<Request> pushOnce(Cell crate) const;
  Request goTo(Cell target, const PlanOptions& options) const;
  Request send(Cell piece, Cell target, const PlanOptions& options) const;
  std::optional<Request> drag(const Stroke& stroke, const PlanOptions& options) const;
  std::optional<Request> finish(const query::Finish& asked, const PlanOptions& options) const;
  Request sendAll(std::vector<Cell> pieces, std::vector<Cell> targets,
                  const PlanOptions& options) const;
  std::optional<Request> pack(const std::vector<Cell>& pieces, Cell area,
                              const PlanOptions& options) const;
  Request again(const Haul& last, const PlanOptions& options) const;

  // The task is only worked out as part of the search, as that can take a while.
  Search sendGroup(std::span<const Cell> pieces,
                   const std::function<MoveTask(const Position&, WorkMeter&)>& taskFrom,
                   const PlanOptions& options) const;
  std::string nameOf(Cell cell) const;
  std::string_view verb() const { return position_.level().reversed() ? "Pull" : "Push"; }

  const Position& position_;
};

}  // namespace nudge::crates
