#include "puzzle/setup.h"

#include "puzzle/replayer.h"

namespace nudge {

Replay replayFrom(const Game& start, std::string_view moves) {
  const ParsedMoves parsed = start.notation().read(moves);
  const auto game = start.clone();
  game->applyAll(parsed.moves);
  return {!parsed.error && game->solved(), game->score(), parsed.error,
          parsed.error ? std::nullopt : game->notation().outcome(), start.metricsOf(parsed.moves)};
}

Replay replay(const Setup& setup, std::string_view moves) {
  return replayFrom(*setup.start(setup.modeOf(moves)), moves);
}

Replay replayStored(const Setup& setup, std::string_view moves) {
  return Replayer(setup).replay(moves);
}

}  // namespace nudge
