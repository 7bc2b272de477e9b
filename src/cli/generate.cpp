#include <fmt/core.h>
#include <unistd.h>

#include <iostream>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/json_output.h"
#include "library/generating.h"
#include "search/budget.h"

namespace nudge::cli {

Exit generate(const Invocation& call, const GenerateOptions& options) {
  // Far apart, so that runs with neighbouring seeds share no level.
  constexpr std::uint64_t kSeedStride = 1'000'003;
  const bool showsProgress = !call.json && &call.errors == &std::cerr && isatty(STDERR_FILENO) != 0;
  Recipe recipe = options.recipe;
  recipe.tiling = call.tiling.value_or(Tiling::Square);
  Collection collection{fmt::format("Generated from seed {}", recipe.seed), "Nudge"};
  std::vector<Json> reports;
  TwinFinder twins;
  for (; collection.levels.size() < options.count; recipe.seed += kSeedStride) {
    if (showsProgress) {
      call.errors << fmt::format("\rLevel {} of {}", collection.levels.size() + 1, options.count)
                  << std::flush;
    }
    const auto start = Budget::Clock::now();
    Budget unlimited;
    LevelRecord level = *nudge::generate(recipe, {unlimited});
    const std::chrono::duration<double> taken = Budget::Clock::now() - start;
    if (!twins.add(level)) continue;
    const Score score = replay(*level.setup, level.games.front().moves).score;
    reports.push_back({{"level", reports.size() + 1},
                       {"seed", recipe.seed},
                       {"solution", asSolution(level.games.front().moves)},
                       {"moves", score.moves},
                       {"pushes", score.pushes},
                       {"seconds", taken.count()}});
    collection.levels.push_back(std::move(level));
    // A file that cannot be written should not be found out after an hour.
    if (reports.size() == 1 && !isFolderName(options.output))
      writeCollection(collection, options.output, false);
  }
  if (showsProgress) call.errors << "\r\x1B[K";

  for (const std::string& loss : saveCollection(collection, options.output))
    call.errors << options.output << ": " << loss << '\n';
  if (!call.json)
    call.out << "Wrote " << counted(reports.size(), "level") << " to " << options.output << '\n';
  for (const Json& report : call.json ? reports : std::vector<Json>()) printJson(call.out, report);
  return Exit::Yes;
}

}  // namespace nudge::cli
