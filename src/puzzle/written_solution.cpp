#include "puzzle/written_solution.h"

#include <algorithm>

#include "puzzle/replayer.h"
#include "search/budget.h"
#include "search/out_of_memory.h"

namespace nudge {

WrittenSolution WrittenSolution::of(const Game& start, MoveSpan moves) {
  return {start.notation().writeAs(Notation::Form::Solution, moves), start.metricsOf(moves)};
}

std::optional<WrittenSolution> solutionIn(const Setup& setup, std::string_view text) {
  return Replayer(setup).solutionIn(text);
}

std::optional<WrittenSolution> shortened(const Setup& setup, const WrittenSolution& given,
                                         Metric metric, Budget& budget) {
  const auto start = setup.start(PlayMode::Forward);
  const Moves moves = start->notation().read(given.moves).moves;
  const Answer answer = unlessOutOfMemory(
      [&] { return start->advisor().optimise(moves, metric, budget); }, Answer::outOfMemory());
  if (!answer.found()) return std::nullopt;
  WrittenSolution best = WrittenSolution::of(*start, answer.moves);
  if (!best.metrics.beats(given.metrics, metric)) best = given;
  best.isProvedBest = answer.optimal;
  return best;
}

std::optional<WrittenSolution> bestAmong(std::span<const WrittenSolution> solutions,
                                         Metric metric) {
  const auto best = std::ranges::min_element(solutions, [metric](const auto& a, const auto& b) {
    return a.metrics.beats(b.metrics, metric);
  });
  return best != solutions.end() ? std::optional(*best) : std::nullopt;
}

}  // namespace nudge
