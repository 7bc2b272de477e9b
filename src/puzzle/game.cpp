#include "puzzle/game.h"

namespace nudge {

std::vector<Count> Game::counts() const {
  std::vector<Count> shown;
  for (const Metric metric : scoring_.mainMetrics())
    shown.push_back({scoring_.nameOf(metric), Metrics(score())[metric]});
  return shown;
}

bool Game::isWonBy(std::string_view moves) const {
  const ParsedMoves parsed = notation().read(moves);
  if (parsed.error) return false;
  const auto end = clone();
  end->applyAll(parsed.moves);
  return end->solved();
}

Score Game::scoreAfter(MoveSpan moves) const {
  const auto ahead = clone();
  ahead->applyAll(moves);
  return ahead->score();
}

Score Game::costOf(MoveSpan moves) const {
  const Score end = scoreAfter(moves);
  // Where moves can take pieces back, the score can fall.
  return end.moves < score().moves ? Score{} : end - score();
}

Score Game::scoreOfSolution(MoveSpan moves) const {
  return scoring_.isOfPosition ? scoreAfter(moves) : costOf(moves);
}

}  // namespace nudge
