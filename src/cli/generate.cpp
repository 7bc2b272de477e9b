#include <fmt/core.h>

#include <ostream>

#include "base/text.h"
#include "cli/interruption.h"
#include "cli/json_output.h"
#include "cli/progress_line.h"
#include "cli/saving.h"
#include "library/generating.h"

namespace nudge::cli {
namespace {

// The levels that one command has finished so far.
struct Batch {
  Collection collection;
  std::vector<Json> reports;

  void add(LevelRecord level, std::uint64_t seed, double seconds) {
    const Score score = replay(*level.setup, level.games.front().moves).score;
    reports.push_back({{"level", reports.size() + 1},
                       {"seed", seed},
                       {"solution", asSolution(level.games.front().moves)},
                       {"moves", score.moves},
                       {"pushes", score.pushes},
                       {"seconds", seconds}});
    collection.levels.push_back(std::move(level));
  }
};

// Makes levels until the batch is complete or the budget is cancelled.
void fill(Batch& batch, const Invocation& call, const GenerateOptions& options, Budget& budget) {
  // Far apart, so that runs with neighbouring seeds share no level.
  constexpr std::uint64_t kSeedStride = 1'000'003;
  constexpr int kMostTwinsInARow = 200;
  ProgressLine progress(call.errors);
  Recipe recipe = options.recipe;
  recipe.tiling = call.readAs.tiling.value_or(Tiling::Square);
  TwinFinder twins;
  int twinsInARow = 0;
  for (; batch.reports.size() < options.count; recipe.seed += kSeedStride) {
    if (ProgressLine::isWantedBy(call))
      progress.show(fmt::format("Level {} of {}", batch.reports.size() + 1, options.count));
    const auto start = Budget::Clock::now();
    std::optional<LevelRecord> level =
        nudge::generate(recipe, {.budget = budget, .threads = options.threads});
    if (budget.exhausted()) return;
    const std::chrono::duration<double> taken = Budget::Clock::now() - start;
    if (twins.add(level.value())) {
      batch.add(std::move(*level), recipe.seed, taken.count());
      twinsInARow = 0;
    } else if (++twinsInARow == kMostTwinsInARow) {
      throw InputError(fmt::format("these options give no more than {}",
                                   counted(batch.reports.size(), "different level")));
    }
  }
}

void save(const Batch& batch, const Invocation& call, const std::string& output) {
  if (batch.reports.empty()) return;
  tellOfSaving(call, output, saveCollection(batch.collection, output));
  if (call.json) {
    for (const Json& report : batch.reports) printJson(call.out, report);
  } else {
    call.out << "Wrote " << counted(batch.reports.size(), "level") << " to " << output << '\n';
  }
  call.out.flush();
}

}  // namespace

Exit generate(const Invocation& call, const GenerateOptions& options) {
  // A file that cannot be written should not be found out after an hour.
  prepareToSave(options.output);
  if (!isFolderName(options.output)) {
    const auto blank =
        puzzleMaking(options.recipe.kind).blank(call.readAs.tiling.value_or(Tiling::Square));
    writeCollection({.levels = {{.setup = blank}}}, options.output);
  }

  Interruption interruption;
  Batch batch{{fmt::format("Generated from seed {}", options.recipe.seed), "Nudge"}};
  try {
    fill(batch, call, options, interruption.budget());
  } catch (...) {
    save(batch, call, options.output);
    throw;
  }
  const bool isComplete = batch.reports.size() == options.count;
  if (!isComplete)
    call.errors << fmt::format("Interrupted after {} of {}\n", batch.reports.size(),
                               counted(options.count, "level"));
  save(batch, call, options.output);
  return isComplete ? Exit::Yes : Exit::No;
}

}  // namespace nudge::cli
