#include <fmt/core.h>

#include "base/text.h"
#include "cli/json_output.h"
#include "cli/progress_line.h"
#include "cli/solution_output.h"
#include "ui/words/reasons.h"

namespace nudge::cli {
namespace {

void requireStretchIn(const Game& start, const WrittenSolution& given, std::size_t index,
                      OptimiseOptions::Stretch stretch) {
  if (stretch.end == SIZE_MAX) return;
  if (start.scoring().names.size() <= indexOf(Metric::PushCount))
    throw InputError("--moves", "only a solution for crates can be shortened in part");
  const std::size_t length = start.notation().read(given.moves).moves.size();
  if (stretch.begin >= length) {
    throw InputError("--moves", fmt::format("the solution of level {} ends after {}", index + 1,
                                            counted(length, "move")));
  }
}

std::optional<WrittenSolution> shortenShowingGains(const Invocation& call, OptimiseOptions options,
                                                   const Setup& setup, std::size_t index,
                                                   const WrittenSolution& given, Budget& budget) {
  const auto start = setup.start(PlayMode::Forward);
  requireStretchIn(*start, given, index, options.stretch);
  ProgressLine progress(call.errors);
  if (ProgressLine::isWantedBy(call)) {
    options.onGain = [&, metric = options.metric](MoveSpan moves) {
      progress.show(fmt::format("Level {}: {} so far", index + 1,
                                setup.scoring().describe(start->metricsOf(moves), metric)));
    };
  }
  return shortened(setup, given, options, budget);
}

std::string_view standingOf(const WrittenSolution& best, const Budget& forLevel,
                            const Budget& whole) {
  if (best.isProvedBest) return ", proved the best";
  if (!forLevel.exhausted()) return "";
  return whole.exhausted() ? ", the best before it was interrupted"
                           : ", the best within --time-limit";
}

void shortenAndReport(const Invocation& call, const OptimizeOptions& options, const Setup& setup,
                      std::size_t index, const WrittenSolution& given, SolutionOutput& output) {
  const auto start = Budget::Clock::now();
  Budget budget = output.budget().branch({.time = Budget::Seconds(options.seconds)});
  const std::optional<WrittenSolution> found =
      shortenShowingGains(call, options.search, setup, index, given, budget);
  if (!found)
    call.errors << "Nudge ran out of memory; with more --memory it may find a shorter way\n";
  const WrittenSolution& best = found ? *found : given;
  const double seconds = Budget::Seconds(Budget::Clock::now() - start).count();
  output.add(index, best, "Optimizer");

  if (call.json) {
    Json line{{"level", index + 1},
              {"solution", asSolution(best.moves)},
              {"moves", best.metrics[Metric::MoveCount]},
              {"pushes", best.metrics[Metric::PushCount]},
              {"optimal", best.isProvedBest},
              {"seconds", seconds}};
    addLaterMetrics(line, best.metrics);
    printJson(call.out, line);
  } else {
    const std::string change = fmt::format(
        "{} (from {}) in {:.2f} s{}", setup.scoring().describe(best.metrics, options.search.metric),
        setup.scoring().describe(given.metrics, options.search.metric), seconds,
        standingOf(best, budget, output.budget()));
    call.out << (options.solutionFile.empty()
                     ? fmt::format("Level {}: {}\n{}\n", index + 1, change, best.moves)
                     : fmt::format("{}\n{}\n", best.moves, change));
  }
  call.out.flush();
}

Exit optimizeGiven(const Invocation& call, const Source& source, const OptimizeOptions& options) {
  const std::size_t index = source.chosenOrFirst();
  const Setup& setup = source.playable(index);
  const std::string text = readSolutionFile(options.solutionFile, setup);
  const Replay played = blaming(options.solutionFile, [&] { return replay(setup, text); });
  const std::optional<WrittenSolution> given = solutionIn(setup, text);
  if (!given) {
    call.errors << options.solutionFile << ": this is no solution: "
                << (played.error ? ui::wordsFor(*played.error)
                                 : "it ends before the level is solved")
                << '\n';
    return Exit::No;
  }
  SolutionOutput output(call, source, options.output);
  shortenAndReport(call, options, setup, index, *given, output);
  output.write();
  return Exit::Yes;
}

Exit optimizeStored(const Invocation& call, const Source& source, const OptimizeOptions& options) {
  if (call.level) source.playable(source.chosenOrFirst());
  SolutionOutput output(call, source, options.output);
  bool foundAny = false;
  for (const std::size_t index : source.chosenOrAll()) {
    if (!call.out || output.budget().exhausted()) break;
    const auto given = bestAmong(solutionsOf(source[index]), options.search.metric);
    if (given) shortenAndReport(call, options, *source[index].setup, index, *given, output);
    foundAny = foundAny || given;
  }
  if (!foundAny) {
    call.errors << call.file
                << ": the file has no solution to shorten; `solve -o` adds one, and "
                   "--solution-file names one\n";
    return Exit::No;
  }
  output.write();
  return Exit::Yes;
}

}  // namespace

Exit optimize(const Invocation& call, const OptimizeOptions& options) {
  const Source source(call);
  return options.solutionFile.empty() ? optimizeStored(call, source, options)
                                      : optimizeGiven(call, source, options);
}

}  // namespace nudge::cli
