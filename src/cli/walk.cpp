#include "cli/plan_report.h"
#include "cli/source.h"

namespace nudge::cli {

Exit walk(const Invocation& call, const PlanCommandOptions& options) {
  const PlanStart start(Source(call), options);
  const Cell target = cellOf(*start.game, options.to.front(), call);
  return reportPlan(call, options, *start.game, [&] {
    return start.game->planner().requestFor(query::GoTo{target}, start.planOptions).value();
  });
}

}  // namespace nudge::cli
