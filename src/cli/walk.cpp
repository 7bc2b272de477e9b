#include "cli/plan_report.h"
#include "cli/source.h"

namespace nudge::cli {

Exit walk(const Invocation& call, const PlanOptions& options) {
  const Source source(call);
  const auto game = source.startAfter(source.chosenOrFirst(), options.after);
  const Cell target = cellOf(*game, options.to.front(), call);
  return reportPlan(call, options, *game,
                    [&] { return game->planner().goTo(target, options.latitude()); });
}

}  // namespace nudge::cli
