#include "crates/assist/runs.h"

#include <fmt/core.h>

#include <algorithm>

#include "crates/plan/keys.h"
#include "crates/plan/one_crate_view.h"
#include "crates/plan/outline.h"
#include "crates/plan/push_planner.h"
#include "crates/plan/walk_planner.h"
#include "search/budget.h"

namespace nudge::crates {
namespace {

Cell lastCellOf(const Grid& grid, const Run& run) {
  Cell cell = run.crate;
  for (const Direction direction : run.pushes) cell = grid.next(cell, direction);
  return cell;
}

Cell stanceOf(const Position& position, Cell crate, Direction direction) {
  return OneCrateView(position, crate).stanceFor(crate, direction);
}

// Some moves, and the position that they lead to.
struct PlayedMoves {
  Position position;
  Moves moves;

  void play(MoveSpan more) {
    for (const Move move : more) position.apply(Step(move));
    moves.insert(moves.end(), more.begin(), more.end());
  }

  // Returns how many are still left.
  std::ptrdiff_t pickUpKeys() {
    const Moves walks = collectKeys(position);
    moves.insert(moves.end(), walks.begin(), walks.end());
    return std::ranges::count_if(position.level().keyholes(), [&](const Level::Keyhole& keyhole) {
      return position.hasKey(keyhole.key);
    });
  }

  bool walkTo(Cell cell) {
    if (cell == Cell::None || cell == position.pusher()) return true;
    Budget unlimited;
    const Answer walk = planWalk(position, cell, unlimited);
    play(walk.moves);
    return walk.found();
  }
};

std::optional<PlayedMoves> asGiven(const Position& start, const Run& run) {
  PlayedMoves played{start};
  Cell crate = run.crate;
  for (const Direction direction : run.pushes) {
    const Step push(start.crateStepKind(), direction);
    const Cell stance = stanceOf(start, crate, direction);
    crate = start.grid().next(crate, direction);
    if (!played.walkTo(stance) || played.position.objectionTo(push)) return std::nullopt;
    played.play(Moves{push.move()});
  }
  return played;
}

// The planner's way may leave the pusher on the wrong side for what comes `next`.
std::optional<Moves> cheaperWay(const Position& start, const Run& run, Cell next,
                                Preference preference) {
  const auto rankWithWalk = [&](PlayedMoves played) {
    const std::ptrdiff_t keysLeft = played.pickUpKeys();
    const bool getsThere = played.walkTo(next);
    return std::tuple(!getsThere, keysLeft, rankOf(played.position.score(), preference));
  };
  const std::optional<PlayedMoves> given = asGiven(start, run);
  if (!given) return std::nullopt;
  Budget unlimited;
  const Answer plan =
      planPush(start, {run.crate, lastCellOf(start.grid(), run), preference}, unlimited);
  PlayedMoves planned{start};
  planned.play(plan.moves);
  return plan.found() && rankWithWalk(planned) <= rankWithWalk(*given) ? plan.moves : given->moves;
}

}  // namespace

std::vector<Run> runsOf(const Maze& maze, const Pushes& pushes) {
  std::vector<Run> runs;
  Spot moving = Spot::Wall;
  for (const Push push : pushes) {
    if (push.from != moving) runs.push_back({maze.cellOf(push.from)});
    runs.back().pushes.push_back(push.direction);
    moving = maze.next(push.from, push.direction);
  }
  return runs;
}

std::optional<Moves> movesAlong(const Position& start, const std::vector<Run>& runs, Cell finish,
                                Preference preference) {
  PlayedMoves played{start};
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const Cell next =
        i + 1 < runs.size() ? stanceOf(start, runs[i + 1].crate, runs[i + 1].pushes[0]) : finish;
    played.pickUpKeys();
    const std::optional<Moves> moves = cheaperWay(played.position, runs[i], next, preference);
    if (!moves) return std::nullopt;
    played.play(*moves);
  }
  if (!played.walkTo(finish)) played.pickUpKeys();
  if (!played.walkTo(finish)) return std::nullopt;
  return played.moves;
}

void recordRuns(const Position& start, MoveSpan plan, Preference preference, Trace& trace) {
  trace.startAgain();
  Trace::NodeId goal = trace.add({.cell = start.pusher(), .subject = "Pusher", .detail = "start"});
  trace.expand(goal);
  Position position = start;
  std::size_t played = 0;   // The moves that lead to the latest sub-goal.
  std::size_t reached = 0;  // And those that reach it.
  const auto addGoal = [&](Cell cell, std::string_view subject, const std::string& purpose) {
    const MoveSpan moves = plan.subspan(played, reached - played);
    played = reached;
    position = after(std::move(position), moves);
    goal = trace.add({.parent = goal,
                      .cell = cell,
                      .subject = subject,
                      .cost = position.score() - start.score(),
                      .purpose = trace.keep(purpose)},
                     moves);
    trace.expand(goal);
  };
  const auto addSearch = [&](const auto& search) {
    Trace inner;
    Budget unlimited;
    search(unlimited, &inner);
    trace.graft(goal, inner);
  };
  // A sub-goal for each key that the pusher steps on before move `end`.
  const auto addKeys = [&](std::size_t end) {
    Position ahead = after(start, plan.first(reached));
    for (std::size_t index = reached; index < end; ahead.apply(Step(plan[index++]))) {
      const Cell key = effectOf(start.grid(), ahead.pusher(), Step(plan[index])).pusherTo;
      if (!ahead.hasKey(key)) continue;
      addGoal(key, "Key", purposeOfFetching(start, key));
      addSearch([&](Budget& budget, Trace* inner) { planWalk(position, key, budget, inner); });
      reached = index + 1;
    }
  };

  const std::vector<CrateRun> runs = crateRunsOf(start, plan);
  const std::vector<std::string> purposes = purposesOf(start, runs);
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (start.hasKeysLeft()) addKeys(runs[i].begin);
    addGoal(runs[i].from, "Crate", purposes[i]);
    addSearch([&](Budget& budget, Trace* inner) {
      planPush(position, {runs[i].from, runs[i].to, preference}, budget, inner);
    });
    reached = runs[i].end;
  }
  addKeys(plan.size());
  const Cell finish = after(start, plan).pusher();
  if (reached < plan.size()) {
    addGoal(finish, "Pusher", "Go where you pointed");
    addSearch([&](Budget& budget, Trace* inner) { planWalk(position, finish, budget, inner); });
    reached = plan.size();
  }
  addGoal(finish, "Pusher", "Done");
  trace.win(goal);
}

}  // namespace nudge::crates
