#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "cli/json_output.h"
#include "cli/source.h"
#include "puzzle/replayer.h"

namespace nudge::cli {

Exit list(const Invocation& call) {
  const Source source(call);
  const Collection& collection = source.collection();
  const std::vector<std::size_t> chosen = source.chosenOrAll();
  if (!call.json) {
    call.out << printable(collection.title +
                          (collection.author.empty() ? "" : ", by " + collection.author))
             << ": " << counted(collection.levels.size(), "level") << '\n';
  }
  for (const std::size_t index : chosen) {
    const LevelRecord& level = source[index];
    const Setup& setup = *level.setup;
    const std::optional<Problem> problem = setup.problem();
    const auto problemText =
        problem ? std::optional(problem->describe(source.fileOf(index))) : std::nullopt;
    Replayer replayer(setup);
    const auto solutions = std::ranges::count_if(
        level.games, [&](const SavedGame& game) { return replayer.wins(game.moves); });
    if (call.json) {
      printJson(call.out, {{"level", index + 1},
                           {"title", level.title},
                           {"author", collection.authorOf(level)},
                           {"puzzle", setup.puzzleName()},
                           {"tiling", nameOf(setup.tiling())},
                           {"width", setup.size().width},
                           {"height", setup.size().height},
                           {"board", setup.rows()},
                           {"playable", !problem},
                           {"problem", orNull(problemText)},
                           {"solutions", solutions}});
      continue;
    }
    const std::string size = fmt::format("{}x{}", setup.size().width, setup.size().height);
    const std::string remark =
        problemText.value_or(solutions > 0 ? counted(solutions, "solution") : "");
    call.out << trimEnd(fmt::format("{:5}  {:>7}  {:8}  {:30}  {}", index + 1, size,
                                    nameOf(setup.tiling()), printable(captionOf(level, index)),
                                    printable(remark)))
             << '\n';
    if (call.level) call.out << join(setup.rows(), "\n") << '\n';
  }
  return Exit::Yes;
}

}  // namespace nudge::cli
