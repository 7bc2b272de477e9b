#include <fmt/core.h>

#include <future>
#include <ostream>

#include "base/text.h"
#include "base/unicode.h"
#include "cli/json_output.h"
#include "cli/progress_line.h"
#include "cli/solution_output.h"
#include "cli/source.h"
#include "search/budget.h"
#include "search/out_of_memory.h"
#include "ui/words/reasons.h"

namespace nudge::cli {
namespace {

std::string_view statusOf(Verdict verdict) {
  return verdict == Verdict::Found        ? "solved"
         : verdict == Verdict::Impossible ? "unsolvable"
                                          : "gave-up";
}

std::string limitMet(Why limit) {
  return fmt::format(", {}{}", ui::nameOfLimit(limit),
                     limit == Why::OutOfMemory ? " (--memory allows more)" : "");
}

Answer solveShowingProgress(const Invocation& call, const Game& game, std::size_t index,
                            const SolveCommandOptions& options, const Budget& whole) {
  Budget budget = whole.branch({.time = Budget::Seconds(options.seconds)});
  const auto search = [&] {
    return unlessOutOfMemory([&] { return game.advisor().solve(options.search, budget, nullptr); },
                             Answer::outOfMemory());
  };
  if (!ProgressLine::isWantedBy(call)) return search();

  ProgressLine progress(call.errors);
  std::future<Answer> answer = std::async(kOnThreadIfPossible, search);
  for (int tenths = 1; answer.wait_for(Budget::Seconds(0.1)) == std::future_status::timeout;
       ++tenths) {
    progress.show(fmt::format("Level {}: searching, {:.1f} of {:g} s", index + 1, tenths / 10.0,
                              options.seconds));
  }
  return answer.get();
}

std::string proofOf(const Answer& answer, const SolveOptions& options, std::uint32_t lowerBound) {
  const bool byMoves = options.optimal == Preference::FewestMoves;
  if (answer.optimal) return byMoves ? " (the fewest moves)" : " (the fewest)";
  if (lowerBound == 0) return "";
  return fmt::format(
      " ({}, only proved to need at least {} {})",
      answer.reason.why == Why::Interrupted ? "interrupted" : "within the time and memory",
      lowerBound, byMoves ? "moves" : "pushes");
}

void report(const Invocation& call, std::size_t index, const Game& game, const Answer& answer,
            const SolveOptions& options, double seconds) {
  const Score cost = game.scoreOfSolution(answer.moves);
  const std::string solution =
      answer.found() ? game.notation().writeAs(Notation::Form::Solution, answer.moves) : "";
  const std::uint32_t lowerBound = answer.lowerBound.value_or(answer.optimal ? cost.moves : 0);
  if (call.json) {
    const auto ifFound = [&](const Json& value) { return answer.found() ? value : Json(); };
    Json line{{"level", index + 1},
              {"status", statusOf(answer.verdict)},
              {"solution", ifFound(asSolution(solution))},
              {"moves", ifFound(cost.moves)},
              {"pushes", ifFound(cost.pushes)},
              {"optimal", answer.optimal},
              {"seconds", seconds}};
    addLaterMetrics(line,
                    answer.found() ? std::optional(game.metricsOf(answer.moves)) : std::nullopt);
    if (options.optimal) line["lower_bound"] = ifFound(lowerBound);
    if (answer.nodes) line["nodes"] = *answer.nodes;
    if (!answer.found()) line["reason"] = ui::wordsFor(answer.reason);
    printJson(call.out, line);
  } else if (answer.found()) {
    call.out << fmt::format("Level {}: solved in {:.3f} s, {}{}\n{}\n", index + 1, seconds,
                            game.scoring().describe(cost), proofOf(answer, options, lowerBound),
                            solution);
  } else {
    call.out << fmt::format("Level {}: {} after {:.3f} s{}\n", index + 1,
                            replaceAll(statusOf(answer.verdict), "-", " "), seconds,
                            answer.verdict == Verdict::GaveUp ? limitMet(answer.reason.why) : "");
  }
  call.out.flush();
}

}  // namespace

Exit solve(const Invocation& call, const SolveCommandOptions& options) {
  const Source source(call);
  const std::vector<std::size_t> chosen = source.chosenOrAll();
  SolutionOutput output(call, source, options.output);
  std::size_t solved = 0;
  std::size_t broken = 0;
  Budget::Seconds total{};
  for (const std::size_t index : chosen) {
    if (const auto problem = source[index].setup->problem(); problem && chosen.size() > 1) {
      call.errors << printable(problem->describe(source.fileOf(index))) << '\n';
      ++broken;
      continue;
    }
    const auto game = source.startAfter(index, options.after);
    if (source[index].setup->modeOf(options.after) == PlayMode::Reverse)
      throw InputError("--after", "a reverse game cannot be solved from");
    const auto start = Budget::Clock::now();
    Answer answer = solveShowingProgress(call, *game, index, options, output.budget());
    if (answer.verdict != Verdict::Impossible && output.budget().exhausted())
      answer.reason = {Why::Interrupted};
    const Budget::Seconds taken = Budget::Clock::now() - start;
    report(call, index, *game, answer, options.search, taken.count());
    if (answer.found()) output.add(index, WrittenSolution::of(*game, answer.moves), "Solver");
    // Without standard output, nobody would see the rest.
    if (!call.out || output.budget().exhausted()) break;
    solved += answer.found();
    total += taken;
  }
  output.write();
  if (chosen.size() > 1 && !call.json)
    call.out << fmt::format("Solved {} of {} in {:.2f} s\n", solved,
                            counted(chosen.size(), "level"), total.count());
  return broken > 0 ? Exit::BadInput : solved == chosen.size() ? Exit::Yes : Exit::No;
}

}  // namespace nudge::cli
