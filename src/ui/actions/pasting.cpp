#include "ui/actions/pasting.h"

#include <fmt/core.h>

#include "base/code_fences.h"
#include "base/encoding.h"
#include "base/limits.h"
#include "base/text.h"
#include "files/puzzles.h"
#include "puzzle/replayer.h"
#include "ui/words/reasons.h"

namespace nudge::ui {
namespace {

constexpr std::string_view kClipboardName = "The clipboard";

std::optional<Collection> levelsIn(std::string_view text) {
  try {
    return parseCollection(text, std::string(kClipboardName));
  } catch (const InputError&) {
    const bool isCommentedMoves = text.starts_with("# ") && !contains(text, "##");
    if (containsAny(text, "#<") && !isCommentedMoves) throw;
    return std::nullopt;
  }
}

std::string pasteLevels(OpenCollection& current, const Collection& pasted) {
  std::vector<LevelRecord> levels = pasted.levels;
  for (LevelRecord& level : levels) level.author = pasted.authorOf(level);
  const OwnFile file = pastedFileOf(puzzleOf(*levels.front().setup));
  const auto failure = current.openNew(file, std::move(levels), Collections::Twins::Add);
  const std::string report = "Pasted " + counted(pasted.levels.size(), "level");
  return failure ? fmt::format("{}, but could not save it yet: {}", report, *failure) : report;
}

// Moves are a game from the start if they win as one. Otherwise they go on from the present
// position, unless more of them fit the start.
std::optional<ParsedMoves> movesGoingOn(const Setup& setup, const Timeline& timeline,
                                        std::string_view text) {
  Replayer replayer(setup);
  if (timeline.history().atStart() || setup.modeOf(text) != PlayMode::Forward ||
      replayer.wins(text))
    return std::nullopt;
  ParsedMoves onward = timeline.game().notation().read(text);
  const bool fits = onward.error ? onward.moves.size() >= replayer.legalMovesIn(text).size() &&
                                       replayer.replay(text).error
                                 : !onward.moves.empty();
  return fits ? std::optional(std::move(onward)) : std::nullopt;
}

std::string pasteGame(OpenCollection& current, std::string_view text) {
  const auto stopAt = [](const MoveError& error) {
    return "The pasted moves stop at " + wordsFor(error);
  };
  const auto& level = current.inPlay();
  const auto onward =
      level ? movesGoingOn(*current.level().setup, level->timeline(), text) : std::nullopt;
  if (onward) {
    if (onward->moves.empty()) return stopAt(*onward->error);
    level->append(onward->moves);
    const std::string report = "Played " + counted(onward->moves.size(), "move") + " from here";
    return onward->error ? report + ". " + stopAt(*onward->error) : report;
  }
  const auto error = current.loadMoves(text, LevelInPlay::Credit::Player);
  return error ? stopAt(*error) : "Played the pasted moves from the start";
}

std::string pasteGames(OpenCollection& current, std::string_view text) {
  const Setup& setup = *current.level().setup;
  const std::vector<SavedGame> games = puzzleOf(setup).gamesIn(text, setup);
  if (games.size() == 1) return pasteGame(current, games.front().moves);
  std::string report = "Played " + counted(games.size(), "game") + " from the start";
  for (const SavedGame& game : games) {
    if (const auto error = current.loadMoves(game.moves, LevelInPlay::Credit::Player))
      report += ". One stops at " + wordsFor(*error);
  }
  return report;
}

}  // namespace

bool holdsBoard(std::string_view text) {
  return levelsIn(decodeText(insideCodeFences(text))).has_value();
}

std::string paste(OpenCollection& current, std::string_view text) {
  if (trim(text).empty()) throw InputError("The clipboard holds no text");
  if (text.size() > limits::kFileBytes) throw InputError("The clipboard holds too much text");
  const std::string decoded = decodeText(insideCodeFences(text));
  if (const auto levels = levelsIn(decoded)) return pasteLevels(current, *levels);
  try {
    return pasteGames(current, decoded);
  } catch (const InputError& error) {
    throw InputError("The clipboard holds neither a board nor moves for this level: " +
                     error.problem().cause);
  }
}

}  // namespace nudge::ui
