#pragma once

#include "crates/rules/position.h"
#include "play/planner.h"

namespace nudge::crates {

// Answers pointing with the walk and push planners. Where the active pusher cannot do what is
// asked, it opens the plan with a change of pusher or, in reverse play, with a jump.
class CratePlanner final : public Planner {
 public:
  explicit CratePlanner(const Position& position) : position_(position) {}

  std::optional<Role> pieceAt(Cell cell) const override;
  std::vector<Cell> targetsOf(Cell cargo) const override;
  Request step(Direction direction, Grip grip) const override;
  Request goTo(Cell target) const override;
  Request send(Cell piece, Cell target, Preference preference) const override;

 private:
  std::string nameOf(Cell cell) const;

  const Position& position_;
};

}  // namespace nudge::crates
