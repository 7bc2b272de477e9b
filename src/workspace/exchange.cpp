#include "workspace/exchange.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/code_fences.h"
#include "base/encoding.h"
#include "base/limits.h"
#include "base/text.h"
#include "files/collection_writing.h"
#include "files/level_saving.h"
#include "files/puzzles.h"
#include "puzzle/replayer.h"

namespace nudge {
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

std::string pasteLevels(Workspace& workspace, const Collection& pasted) {
  std::vector<LevelRecord> levels = pasted.levels;
  for (LevelRecord& level : levels) level.author = pasted.authorOf(level);
  const OwnFile file = pastedFileOf(puzzleOf(*levels.front().setup));
  const auto failure = addToOwnFile(workspace, file, std::move(levels), Twins::Add);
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

std::string pasteGame(Workspace& workspace, std::string_view text) {
  const auto session = workspace.session();
  const auto onward =
      session ? movesGoingOn(*workspace.level().setup, session->timeline(), text) : std::nullopt;
  if (onward) {
    if (onward->moves.empty()) return "The pasted moves stop at " + *onward->error;
    session->takeOverTimeline().append(onward->moves, Assistance::Unknown);
    workspace.inPlay()->keepWin(Origin::Played);
    const std::string report = "Played " + counted(onward->moves.size(), "move") + " from here";
    return onward->error ? report + ". The pasted moves stop at " + *onward->error : report;
  }
  const auto error = workspace.loadMoves(text, Workspace::Credit::Player);
  return error ? "The pasted moves stop at " + *error : "Played the pasted moves from the start";
}

std::string pasteGames(Workspace& workspace, std::string_view text) {
  const Setup& setup = *workspace.level().setup;
  const std::vector<SavedGame> games = puzzleOf(setup).gamesIn(text, setup);
  if (games.size() == 1) return pasteGame(workspace, games.front().moves);
  std::string report = "Played " + counted(games.size(), "game") + " from the start";
  for (const SavedGame& game : games) {
    if (const auto error = workspace.loadMoves(game.moves, Workspace::Credit::Player))
      report += ". One stops at " + *error;
  }
  return report;
}

}  // namespace

std::optional<std::string> addToOwnFile(Workspace& workspace, const OwnFile& file,
                                        std::vector<LevelRecord> levels, Twins twins) {
  Place place =
      workspace.places().find(absoluteAddress((workspace.dataFolder() / file.name).string()));
  place.mode.reset();
  std::error_code ignored;
  Collection all = std::filesystem::exists(place.address, ignored)
                       ? loadCollection(place.address, place.readAs)
                       : Collection{file.title};
  const auto isTwin = [&](const LevelRecord& kept) {
    return twins == Twins::Reuse && !kept.setup->problem() &&
           kept.setup->identity() == levels.front().setup->identity();
  };
  place.level = std::ranges::find_if(all.levels, isTwin) - all.levels.begin();
  std::optional<std::string> failure;
  if (place.level == all.levels.size()) {
    std::ranges::copy(levels, std::back_inserter(all.levels));
    const Collection added{.title = file.title, .levels = std::move(levels)};
    try {
      appendLevels(added, place.address, place.readAs);
    } catch (const InputError& error) {
      failure = error.what();
      workspace.fileLater({file.name, writeCollection(added, file.name).text});
    }
  }
  workspace.open(place, std::make_shared<const Collection>(std::move(all)));
  return failure;
}

bool holdsBoard(std::string_view text) {
  return levelsIn(decodeText(insideCodeFences(text))).has_value();
}

std::string paste(Workspace& workspace, std::string_view text) {
  if (trim(text).empty()) throw InputError("The clipboard holds no text");
  if (text.size() > limits::kFileBytes) throw InputError("The clipboard holds too much text");
  const std::string decoded = decodeText(insideCodeFences(text));
  if (const auto levels = levelsIn(decoded)) return pasteLevels(workspace, *levels);
  try {
    return pasteGames(workspace, decoded);
  } catch (const InputError& error) {
    throw InputError("The clipboard holds neither a board nor moves for this level: " +
                     error.problem().cause);
  }
}

std::optional<std::size_t> nextUnsolved(const Collection& collection, std::size_t after,
                                        Progress& progress) {
  const LevelSummaries summaries = progress.summariesReader()();
  for (std::size_t step = 1; step <= collection.levels.size(); ++step) {
    const std::size_t index = (after + step) % collection.levels.size();
    const std::vector<Fingerprint> twins = indexed(collection, index).twins;
    if (!twins.empty() && !summaryOf(summaries, twins).isSolved()) return index;
  }
  return std::nullopt;
}

}  // namespace nudge
