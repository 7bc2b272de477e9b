#include "cli/plan_report.h"
#include "cli/source.h"

namespace nudge::cli {

Exit push(const Invocation& call, const PlanOptions& options) {
  const Source source(call);
  const std::size_t index = source.chosenOrFirst();
  const auto game = source.startAfter(index, options.after);
  const Cell crate = cellOf(*game, options.from.front(), call);
  const Cell target = cellOf(*game, options.to.front(), call);
  if (game->planner().pieceAt(crate) != Role::Cargo) {
    throw InputError(source.fileOf(index),
                     {0, "there is no crate at " + toString(options.from.front())});
  }
  return reportPlan(call, options, *game,
                    [&] { return game->planner().send(crate, target, options.preference); });
}

}  // namespace nudge::cli
