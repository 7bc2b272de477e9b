#include "crates/game/crate_game.h"

#include "crates/known/made_runs.h"
#include "crates/known/manoeuvres.h"
#include "crates/notation/move_text.h"
#include "crates/plan/outline.h"
#include "crates/rules/move_metrics.h"

namespace nudge::crates {

std::shared_ptr<const Setup> CrateGame::toSetup() const {
  return std::make_shared<CrateSetup>(position_.toBoard());
}

std::vector<Count> CrateGame::counts() const {
  std::vector<Count> shown = Game::counts();
  if (position_.level().reversed()) shown.back() = {{"pull", "pulls"}, score().pushes};
  return shown;
}

bool CrateGame::isWonBy(std::string_view moves) const { return movesWin(position_, moves); }

Metrics CrateGame::metricsOf(MoveSpan solution) const {
  return crates::metricsOf(position_, solution);
}

std::vector<Relocation> CrateGame::relocations(MoveSpan justPlayed) const {
  return relocationsOf(position_, justPlayed);
}

std::vector<MadeMove> CrateGame::knownMovesIn(MoveSpan justPlayed, std::size_t firstNew) const {
  std::vector<MadeMove> made;
  for (const CrateRun& run : lastRunsOf(position_, justPlayed, firstNew))
    std::ranges::copy(knownMovesOf(grid(), run, justPlayed), std::back_inserter(made));
  return made;
}

std::vector<Manoeuvre> CrateGame::manoeuvresIn(MoveSpan justPlayed, std::size_t firstNew) const {
  return manoeuvresMadeIn(position_, justPlayed, firstNew);
}

const Position& positionOf(const Game& game) {
  return dynamic_cast<const CrateGame&>(game).position();
}

}  // namespace nudge::crates
