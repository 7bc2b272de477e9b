#include <fmt/core.h>

#include "base/text.h"
#include "base/unicode.h"
#include "cli/json_output.h"
#include "cli/source.h"
#include "library/files/puzzles.h"
#include "search/budget.h"
#include "search/out_of_memory.h"

namespace nudge::cli {
namespace {

// Counts from 1.
std::optional<std::size_t> deadlockIn(const Setup& setup, std::string_view moves,
                                      const Replay& replay) {
  if (replay.score.moves == 0) return std::nullopt;
  const auto game = setup.start(setup.modeOf(moves));
  Budget unlimited;
  const Moves played = game->notation().read(moves).moves;
  const auto deadlock = unlessOutOfMemory(
      [&] { return game->advisor().firstDeadlock(played, unlimited); }, std::optional<Deadlock>());
  return deadlock ? std::optional<std::size_t>(
                        game->costOf(MoveSpan(played).first(deadlock->move + 1)).moves)
                  : std::nullopt;
}

void printReplay(const Invocation& call, std::size_t index, const Setup& setup,
                 const SavedGame& game, const Replay& replay) {
  const std::string& title = game.title;
  const auto deadlock = deadlockIn(setup, game.moves, replay);
  if (call.json) {
    Json line{{"level", index + 1},
              {"legal", !replay.error},
              {"solved", replay.solved},
              {"moves", replay.score.moves},
              {"pushes", replay.score.pushes},
              {"error", orNull(replay.error)},
              {"deadlock_at", orNull(deadlock)},
              {"title", title},
              {"outcome", orNull(replay.outcome)}};
    addLaterMetrics(line, replay.metrics);
    return printJson(call.out, line);
  }
  std::string outcome = replay.error.value_or(
      fmt::format("{} {}", replay.solved ? "solved in" : "legal but not solved after",
                  setup.scoring().describe(replay.score)));
  if (replay.outcome) outcome += ". " + *replay.outcome;
  call.out << fmt::format("Level {}{}: {}{}\n", index + 1,
                          title.empty() ? "" : " (" + printable(title) + ")", printable(outcome),
                          deadlock ? fmt::format("; lost since move {}", *deadlock) : "");
}

Exit verifyGiven(const Invocation& call, const Source& source, const VerifyOptions& options) {
  const std::size_t index = source.chosenOrFirst();
  const Setup& setup = source.playable(index);
  const std::string moves = options.solution
                                ? puzzleOf(setup).gamesIn(*options.solution, setup).front().moves
                                : readSolutionFile(options.solutionFile, setup);
  Replay result;
  try {
    result = replay(setup, moves);
  } catch (const InputError& error) {
    throw InputError(options.solution ? "--solution" : options.solutionFile, error.problem());
  }
  printReplay(call, index, setup, {.moves = moves}, result);
  return result.solved ? Exit::Yes : Exit::No;
}

// A snapshot makes no claim to be a solution, so being unfinished is no fault in it.
bool isSnapshot(const SavedGame& game, const Replay& result) {
  const std::string title = lowerCase(game.title);
  return !result.error && !result.solved &&
         (contains(title, "save") || contains(title, "snapshot"));
}

Exit verifyStored(const Invocation& call, const Source& source) {
  if (call.level) source.playable(source.chosenOrFirst());
  std::size_t checked = 0;
  std::size_t solved = 0;
  for (const std::size_t index : source.chosenOrAll()) {
    for (const SavedGame& game : source[index].games) {
      const Replay result = replayStored(*source[index].setup, game.moves);
      if (isSnapshot(game, result)) continue;
      printReplay(call, index, *source[index].setup, game, result);
      ++checked;
      solved += result.solved;
    }
  }
  if (checked == 0) call.errors << call.file << ": there is no stored solution to verify\n";
  if (checked > 1 && !call.json)
    call.out << fmt::format("{} of {} are good\n", solved, counted(checked, "solution"));
  return checked > 0 && solved == checked ? Exit::Yes : Exit::No;
}

}  // namespace

Exit verify(const Invocation& call, const VerifyOptions& options) {
  const Source source(call);
  const bool given = options.solution || !options.solutionFile.empty();
  return given ? verifyGiven(call, source, options) : verifyStored(call, source);
}

}  // namespace nudge::cli
