#include "play/setup.h"

namespace nudge {

Replay replay(const Setup& setup, std::string_view moves) {
  const auto game = setup.start(setup.modeOf(moves));
  const ParsedMoves parsed = game->notation().read(moves);
  const Metrics metrics = game->metricsOf(parsed.moves);
  game->applyAll(parsed.moves);
  return {!parsed.error && game->solved(), game->score(), parsed.error,
          parsed.error ? std::nullopt : game->notation().describePosition().outcome, metrics};
}

Replay replayStored(const Setup& setup, std::string_view moves) {
  try {
    return replay(setup, moves);
  } catch (const InputError& error) {
    return {.error = error.problem().cause};
  }
}

}  // namespace nudge
