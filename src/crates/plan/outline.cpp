#include "crates/plan/outline.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace nudge::crates {
namespace {

std::string labelOf(const Grid& grid, Step step, const Effect& effect, std::size_t steps) {
  const std::string to =
      toString(grid.pointOf(step.movesCrate() ? effect.crateTo : effect.pusherTo));
  if (step.kind() == Step::Kind::Walk)
    return fmt::format("Walk {} to {}", counted(steps, "step"), to);
  if (step.kind() == Step::Kind::Jump) return "Jump to " + to;
  if (step.kind() == Step::Kind::Switch) return "Take the pusher at " + to;
  return fmt::format("{} {} to {}", step.kind() == Step::Kind::Push ? "Push" : "Pull",
                     nameOf(grid.tiling(), step.direction()), to);
}

// Extends the journey that is known to go on from `to`, or starts one.
void traceBack(std::vector<Relocation>& journeys, Role role, Cell from, Cell to) {
  const auto journey = std::ranges::find_if(
      journeys, [&](const Relocation& known) { return known.role == role && known.from == to; });
  if (journey == journeys.end()) {
    journeys.push_back({role, from, to});
  } else {
    journey->from = from;
  }
}

// For the moves from `begin` on, which the pusher starts from `pusher`.
std::vector<Stage> pushStages(const Grid& grid, Cell pusher, MoveSpan moves, std::size_t begin) {
  std::vector<Stage> stages;
  std::vector<Stage> leadUp;
  for (std::size_t end = begin + 1; end <= moves.size(); ++end) {
    const Step step(moves[end - 1]);
    const Effect effect = effectOf(grid, pusher, step);
    pusher = effect.pusherTo;
    const bool walksOn = step.kind() == Step::Kind::Walk && end < moves.size() &&
                         Step(moves[end]).kind() == Step::Kind::Walk;
    if (walksOn) continue;

    Stage stage{labelOf(grid, step, effect, end - begin), begin, end};
    begin = end;
    if (!step.movesCrate()) {
      leadUp.push_back(std::move(stage));
      continue;
    }
    if (!leadUp.empty()) stage.begin = leadUp.front().begin;
    stage.parts = std::exchange(leadUp, {});
    stages.push_back(std::move(stage));
  }
  stages.insert(stages.end(), leadUp.begin(), leadUp.end());
  return stages;
}

}  // namespace

std::vector<Stage> outlineOf(const Position& before, MoveSpan moves) {
  const Grid& grid = before.grid();
  std::vector<Stage> goals;
  std::size_t crateRuns = 0;
  Cell pusher = before.pusher();
  std::size_t end = 0;
  for (const std::size_t length : crateRunLengths(before, moves)) {
    Stage goal{.begin = end, .end = end + length};
    goal.parts = pushStages(grid, pusher, moves.first(goal.end), goal.begin);
    Cell from = Cell::None;
    Effect effect;
    for (; end < goal.end; ++end) {
      effect = effectOf(grid, pusher, Step(moves[end]));
      pusher = effect.pusherTo;
      if (from == Cell::None) from = effect.crateFrom;
    }
    if (from == Cell::None) {
      goals.insert(goals.end(), goal.parts.begin(), goal.parts.end());
      continue;
    }
    ++crateRuns;
    goal.label = fmt::format("Crate {} to {}", toString(grid.pointOf(from)),
                             toString(grid.pointOf(effect.crateTo)));
    goals.push_back(std::move(goal));
  }
  return crateRuns > 1 ? goals : pushStages(grid, before.pusher(), moves, 0);
}

std::vector<std::size_t> crateRunLengths(const Position& before, MoveSpan moves) {
  std::vector<std::size_t> lengths;
  Cell pusher = before.pusher();
  Cell crate = Cell::None;
  std::size_t uncounted = 0;
  for (const Move move : moves) {
    const Effect effect = effectOf(before.grid(), pusher, Step(move));
    pusher = effect.pusherTo;
    ++uncounted;
    if (!Step(move).movesCrate()) continue;
    if (effect.crateFrom != crate) lengths.push_back(0);
    lengths.back() += std::exchange(uncounted, 0);
    crate = effect.crateTo;
  }
  if (uncounted > 0) lengths.push_back(uncounted);
  return lengths;
}

std::vector<Relocation> relocationsOf(const Position& after, MoveSpan moves) {
  std::vector<Relocation> journeys;
  Cell pusher = after.pusher();
  for (std::size_t i = moves.size(); i-- > 0;) {
    const Step step(moves[i]);
    const Effect back = effectOf(after.grid(), pusher, step.inverse());
    pusher = back.pusherTo;
    if (step.kind() == Step::Kind::Switch) continue;
    traceBack(journeys, Role::Mover, back.pusherTo, back.pusherFrom);
    if (step.movesCrate()) traceBack(journeys, Role::Cargo, back.crateTo, back.crateFrom);
  }
  return journeys;
}

}  // namespace nudge::crates
