#include "puzzle/replayer.h"

#include "base/text.h"

namespace nudge {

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

bool isSnapshot(const SavedGame& game, const Replay& replay) {
  const std::string title = lowerCase(game.title);
  return !replay.error && !replay.solved &&
         (contains(title, "save") || contains(title, "snapshot"));
}

}  // namespace nudge
