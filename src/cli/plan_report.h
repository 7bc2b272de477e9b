#pragma once

#include "cli/source.h"
#include "puzzle/planner.h"

// What `walk` and `push` share.
namespace nudge::cli {

// The position to plan in, and what a plan may do there.
struct PlanStart {
  PlanStart(const Source& source, const PlanCommandOptions& options);

  std::unique_ptr<Game> game;
  PlanOptions planOptions;
};

// Throws InputError for a point outside the board.
Cell cellOf(const Game& game, Point point, const Invocation& call);

// Times the request, from making it to its answer, and prints the plan.
Exit reportPlan(const Invocation& call, const PlanCommandOptions& options, const Game& game,
                const std::function<Request()>& ask);

}  // namespace nudge::cli
