#include "record/batches.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "record/kept_solutions.h"
#include "search/out_of_memory.h"

namespace nudge {
namespace {

enum class Outcome : std::uint8_t { LeftOut, Failed, Succeeded };

struct Tally {
  std::size_t tried = 0;
  std::size_t succeeded = 0;
};

using LevelWork = std::function<Outcome(const LevelRecord&, KeptSolutions&, Budget&)>;

Tally forEachLevel(const Collection& collection, Budget::Seconds time, Store& store,
                   const TaskMonitor& monitor, const LevelWork& work) {
  Tally tally;
  Progress progress(store);
  for (std::size_t index = 0; index < collection.levels.size() && !monitor.budget.exhausted();
       ++index) {
    monitor.report(index, collection.levels.size());
    const LevelRecord& level = collection.levels[index];
    if (level.setup->problem()) continue;
    KeptSolutions solutions(progress, level.setup);
    Budget budget = monitor.budget.branch({.time = time});
    const Outcome outcome = work(level, solutions, budget);
    store.requireSaved();
    tally.tried += outcome != Outcome::LeftOut;
    tally.succeeded += outcome == Outcome::Succeeded;
  }
  return tally;
}

std::string describe(std::string_view verb, Tally tally, const TaskMonitor& monitor) {
  return fmt::format("{}{} {} of {} that it tried",
                     monitor.budget.exhausted() ? "Stopped. Nudge " : "Nudge ", verb,
                     tally.succeeded, counted(tally.tried, "level"));
}

}  // namespace

std::string solveCollection(const Collection& collection, Budget::Seconds time, Store& store,
                            const TaskMonitor& monitor) {
  const SolveOptions options{.threads = monitor.threads};
  const Tally tally = forEachLevel(
      collection, time, store, monitor,
      [&](const LevelRecord& level, KeptSolutions& solutions, Budget& budget) {
        if (solutions.best(Metric::MoveCount, KeptSolutions::Whose::Anyone) != nullptr)
          return Outcome::LeftOut;
        const auto start = level.setup->start(PlayMode::Forward);
        const Answer answer =
            unlessOutOfMemory([&] { return start->advisor().solve(options, budget, nullptr); },
                              Answer::outOfMemory());
        if (!answer.found()) return Outcome::Failed;
        solutions.add(WrittenSolution::of(*start, answer.moves), {.origin = Origin::Solver});
        return Outcome::Succeeded;
      });
  return tally.tried == 0 && !monitor.budget.exhausted() ? "Every level here has a solution already"
                                                         : describe("solved", tally, monitor);
}

std::string shortenCollection(const Collection& collection, Metric metric, Budget::Seconds time,
                              Store& store, const TaskMonitor& monitor) {
  const Tally tally = forEachLevel(
      collection, time, store, monitor,
      [&](const LevelRecord& level, KeptSolutions& solutions, Budget& budget) {
        // A folder may mix puzzles, and not all of them count the same things.
        const Metric by =
            indexOf(metric) < level.setup->scoring().names.size() ? metric : Metric::MoveCount;
        std::vector<WrittenSolution> candidates;
        if (const KeptSolution* best = solutions.best(by, KeptSolutions::Whose::Anyone))
          candidates.push_back(best->written());
        std::ranges::move(solutionsOf(level), std::back_inserter(candidates));
        const std::optional<WrittenSolution> given = bestAmong(candidates, by);
        if (!given || solutions.hasProvedBest(by)) return Outcome::LeftOut;
        const WrittenSolution result =
            shortened(*level.setup, *given, {by, monitor.threads}, budget).value_or(*given);
        solutions.addShortened(*given, result, by);
        return result.moves != given->moves ? Outcome::Succeeded : Outcome::Failed;
      });
  return tally.tried == 0 && !monitor.budget.exhausted()
             ? "No level here has a solution that could be shorter"
             : describe("shortened", tally, monitor);
}

}  // namespace nudge
