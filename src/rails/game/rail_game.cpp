#include "rails/game/rail_game.h"

#include "rails/rules/layout_change.h"
#include "rails/rules/simulation.h"

namespace nudge::rails {

void RailGame::apply(Move move) {
  LayoutChange::of(move).applyTo(position_.layout);
  result_ = Result::Unknown;
}

void RailGame::revert(Move move) { apply(LayoutChange::of(move).undone().move()); }

std::shared_ptr<const Setup> RailGame::toSetup() const {
  return std::make_shared<RailSetup>(position_.toBoard());
}

std::vector<Count> RailGame::counts() const {
  std::vector<Count> counts{{{"piece left", "pieces left"}, position_.piecesLeft()}};
  if (const std::uint32_t semaphores = level().board().semaphores; semaphores > 0)
    counts.push_back(
        {{"semaphore", "semaphores"}, semaphores - level().semaphoresIn(position_.layout)});
  return counts;
}

bool RailGame::solved() const {
  if (result_ == Result::Unknown)
    result_ = wins(level(), position_.layout) ? Result::Wins : Result::Fails;
  return result_ == Result::Wins;
}

std::vector<Relocation> RailGame::relocations(MoveSpan justPlayed) const {
  std::vector<Relocation> changed;
  for (const Move move : justPlayed)
    changed.push_back({Role::Cargo, LayoutChange::of(move).cell, LayoutChange::of(move).cell});
  return changed;
}

}  // namespace nudge::rails
