#include <fmt/core.h>

#include "cli/json_output.h"
#include "cli/source.h"
#include "search/budget.h"
#include "search/out_of_memory.h"

namespace nudge::cli {

Exit optimize(const Invocation& call, const OptimizeOptions& options) {
  const Source source(call);
  const Setup& setup = source.playable(source.chosenOrFirst());
  std::string text = readSolutionFile(options.solutionFile, setup);
  Replay given;
  try {
    given = replay(setup, text);
  } catch (const InputError& error) {
    throw InputError(options.solutionFile, error.problem());
  }
  if (!given.solved) {
    call.errors << options.solutionFile << ": this is no solution: "
                << given.error.value_or("it ends before the level is solved") << '\n';
    return Exit::No;
  }
  const auto played = setup.start(setup.modeOf(text));
  text = played->notation().writeAs(Notation::Form::Solution, played->notation().read(text).moves);

  const auto start = Budget::Clock::now();
  Budget budget({.time = Budget::Seconds(options.seconds)});
  const auto game = setup.start(PlayMode::Forward);
  const Moves original = game->notation().read(text).moves;
  const std::optional<Moves> shortened = unlessOutOfMemory(
      [&] { return game->advisor()->optimise(original, options.preference, budget); },
      std::optional<Moves>());
  if (!shortened) call.errors << "Nudge ran out of memory; there may still be a shorter way\n";
  const Moves moves = shortened.value_or(original);
  const double seconds = std::chrono::duration<double>(Budget::Clock::now() - start).count();
  const Score cost = game->costOf(moves);
  if (call.json) {
    printJson(call.out,
              {{"solution", asSolution(game->notation().writeAs(Notation::Form::Solution, moves))},
               {"moves", cost.moves},
               {"pushes", cost.pushes},
               {"seconds", seconds}});
  } else {
    call.out << fmt::format(
        "{}\n{} (from {}) in {:.2f} s\n", game->notation().writeAs(Notation::Form::Solution, moves),
        setup.scoring().describe(cost), setup.scoring().describe(given.score), seconds);
  }
  return Exit::Yes;
}

}  // namespace nudge::cli
