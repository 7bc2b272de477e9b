#pragma once

#include "cli/commands.h"
#include "play/planner.h"

// What `walk` and `push` share.
namespace nudge::cli {

// Throws InputError for a point outside the board.
Cell cellOf(const Game& game, Point point, const Invocation& call);

// Times the request, from making it to its answer, and prints the plan.
Exit reportPlan(const Invocation& call, const PlanOptions& options, const Game& game,
                const std::function<Request()>& ask);

}  // namespace nudge::cli
