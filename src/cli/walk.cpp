#include "cli/plan_report.h"
#include "cli/source.h"

namespace nudge::cli {

Exit walk(const Invocation& call, const PlanOptions& options) {
  const PlanStart start(Source(call), options);
  const Cell target = cellOf(*start.game, options.to.front(), call);
  return reportPlan(call, options, *start.game,
                    [&] { return start.game->planner().goTo(target, start.latitude); });
}

}  // namespace nudge::cli
