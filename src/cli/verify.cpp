#include <fmt/core.h>

#include "base/text.h"
#include "base/unicode.h"
#include "cli/json_output.h"
#include "cli/source.h"
#include "files/puzzles.h"
#include "puzzle/replayer.h"
#include "search/budget.h"
#include "search/out_of_memory.h"
#include "ui/words/reasons.h"
#include "ui/words/reports.h"

namespace nudge::cli {
namespace {

// The number, from 1, of the move after which the game is lost.
std::optional<std::size_t> deadlockIn(Replayer& replayer, std::string_view moves,
                                      const Replay& replay) {
  if (replay.score.moves == 0 || replay.solved) return std::nullopt;
  const Game& start = replayer.startFor(moves);
  Budget unlimited;
  const Moves played = replayer.legalMovesIn(moves);
  const auto deadlock = unlessOutOfMemory(
      [&] { return start.advisor().firstDeadlock(played, unlimited); }, std::optional<Deadlock>());
  return deadlock ? std::optional<std::size_t>(
                        start.costOf(MoveSpan(played).first(deadlock->move + 1)).moves)
                  : std::nullopt;
}

void printReplay(const Invocation& call, std::size_t index, Replayer& replayer,
                 const SavedGame& game, const Replay& replay) {
  const std::string& title = game.title;
  const auto deadlock = deadlockIn(replayer, game.moves, replay);
  if (call.json) {
    Json line{{"level", index + 1},
              {"legal", !replay.error},
              {"solved", replay.solved},
              {"moves", replay.score.moves},
              {"pushes", replay.score.pushes},
              {"error", replay.error ? Json(ui::wordsFor(*replay.error)) : Json()},
              {"deadlock_at", orNull(deadlock)},
              {"title", title},
              {"outcome", orNull(replay.outcome)}};
    addLaterMetrics(line, replay.metrics);
    return printJson(call.out, line);
  }
  const std::string outcome = ui::verdictOn(replay, replayer.setup().scoring());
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
  const Replay result = blaming(options.solution ? "--solution" : options.solutionFile,
                                [&] { return replay(setup, moves); });
  Replayer replayer(setup);
  printReplay(call, index, replayer, {.moves = moves}, result);
  return result.solved ? Exit::Yes : Exit::No;
}

Exit verifyStored(const Invocation& call, const Source& source) {
  if (call.level) source.playable(source.chosenOrFirst());
  std::size_t checked = 0;
  std::size_t solved = 0;
  for (const std::size_t index : source.chosenOrAll()) {
    Replayer replayer(*source[index].setup);
    for (const SavedGame& game : source[index].games) {
      const Replay result = replayer.replay(game.moves);
      if (isSnapshot(game, result)) continue;
      printReplay(call, index, replayer, game, result);
      ++checked;
      solved += result.solved;
    }
  }
  if (checked == 0) call.errors << call.file << ": the file has no solution to verify\n";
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
