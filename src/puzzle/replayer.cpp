#include "puzzle/replayer.h"

#include <algorithm>

#include "search/budget.h"
#include "search/out_of_memory.h"

namespace nudge {
namespace {

Replay replayFrom(const Game& start, std::string_view moves) {
  const ParsedMoves parsed = start.notation().read(moves);
  const auto game = start.clone();
  game->applyAll(parsed.moves);
  return {!parsed.error && game->solved(), game->score(), parsed.error,
          parsed.error ? std::nullopt : game->notation().outcome(), start.metricsOf(parsed.moves)};
}

}  // namespace

const Game& Replayer::startFor(std::string_view moves) {
  const PlayMode mode = setup_.modeOf(moves);
  const auto index = static_cast<std::size_t>(mode);
  try {
    if (!starts_[index] && !refusals_[index]) starts_[index] = setup_.start(mode);
  } catch (const InputError& error) {
    refusals_[index] = error.problem();
  }
  if (refusals_[index]) throw InputError(*refusals_[index]);
  return *starts_[index];
}

bool Replayer::wins(std::string_view moves) {
  try {
    return startFor(moves).isWonBy(moves);
  } catch (const InputError&) {
    return false;
  }
}

Replay Replayer::replay(std::string_view moves) {
  try {
    return replayFrom(startFor(moves), moves);
  } catch (const InputError& error) {
    return {.error = MoveError{error.problem().cause}};
  }
}

std::optional<WrittenSolution> Replayer::solutionIn(std::string_view moves) {
  if (!wins(moves)) return std::nullopt;
  const Game& start = startFor(moves);
  const Moves played = start.notation().read(moves).moves;
  if (setup_.modeOf(moves) == PlayMode::Forward) return WrittenSolution::of(start, played);
  return solutionIn(start.notation().writeAs(Notation::Form::Solution, played));
}

Moves Replayer::legalMovesIn(std::string_view moves) {
  try {
    return startFor(moves).notation().read(moves).moves;
  } catch (const InputError&) {
    return {};
  }
}

Replay replay(const Setup& setup, std::string_view moves) {
  return replayFrom(*setup.start(setup.modeOf(moves)), moves);
}

Replay replayStored(const Setup& setup, std::string_view moves) {
  return Replayer(setup).replay(moves);
}

WrittenSolution WrittenSolution::of(const Game& start, MoveSpan moves) {
  return {start.notation().writeAs(Notation::Form::Solution, moves), start.metricsOf(moves)};
}

std::optional<WrittenSolution> solutionIn(const Setup& setup, std::string_view text) {
  return Replayer(setup).solutionIn(text);
}

std::optional<WrittenSolution> shortened(const Setup& setup, const WrittenSolution& given,
                                         const OptimiseOptions& options, Budget& budget) {
  const auto start = setup.start(PlayMode::Forward);
  const Moves moves = start->notation().read(given.moves).moves;
  const Answer answer = unlessOutOfMemory(
      [&] { return start->advisor().optimise(moves, options, budget); }, Answer::outOfMemory());
  if (!answer.found()) return std::nullopt;
  WrittenSolution best = WrittenSolution::of(*start, answer.moves);
  if (!best.metrics.beats(given.metrics, options.metric)) best = given;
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
