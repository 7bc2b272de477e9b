#include <fmt/core.h>

#include <algorithm>

#include "cli/plan_report.h"
#include "cli/source.h"

namespace nudge::cli {

Exit push(const Invocation& call, const PlanCommandOptions& options) {
  const Source source(call);
  const std::size_t index = source.chosenOrFirst();
  const PlanStart start(source, options);
  const std::unique_ptr<Game>& game = start.game;
  const auto refuse = [&](const std::string& cause) {
    return InputError(source.fileOf(index), {0, cause});
  };
  if (options.from.size() != options.to.size())
    throw InputError("each --from needs a --to of its own");

  const Planner& planner = game->planner();
  std::vector<Cell> crates;
  std::vector<Cell> targets;
  for (const Point from : options.from) {
    const Cell crate = cellOf(*game, from, call);
    if (planner.pieceAt(crate) != Role::Cargo)
      throw refuse(
          fmt::format("there is no crate at {}, nor any other piece to send", toString(from)));
    if (std::ranges::count(crates, crate) > 0) throw refuse(toString(from) + " is named twice");
    crates.push_back(crate);
  }
  for (const Point to : options.to) targets.push_back(cellOf(*game, to, call));
  if (crates.size() > 1 && !planner.traits().sendsGroups)
    throw refuse("this puzzle moves one piece at a time");

  const Query asked = crates.size() > 1 ? Query(query::SendGroup{crates, targets})
                                        : query::Send{crates[0], targets[0]};
  return reportPlan(call, options, *game,
                    [&] { return planner.requestFor(asked, start.planOptions).value(); });
}

}  // namespace nudge::cli
