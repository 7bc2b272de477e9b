#include "crates/plan/outline.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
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

// For the moves from `begin` on, which take `pusher` along.
std::vector<PlanNode> pushNodes(const Grid& grid, Cell& pusher, MoveSpan moves, std::size_t begin) {
  std::vector<PlanNode> nodes;
  std::vector<PlanNode> leadUp;
  for (std::size_t end = begin + 1; end <= moves.size(); ++end) {
    const Step step(moves[end - 1]);
    const Effect effect = effectOf(grid, pusher, step);
    pusher = effect.pusherTo;
    const bool walksOn = step.kind() == Step::Kind::Walk && end < moves.size() &&
                         Step(moves[end]).kind() == Step::Kind::Walk;
    if (walksOn) continue;

    PlanNode node{labelOf(grid, step, effect, end - begin), begin, end};
    begin = end;
    if (!step.movesCrate()) {
      leadUp.push_back(std::move(node));
      continue;
    }
    if (!leadUp.empty()) node.begin = leadUp.front().begin;
    node.parts = std::exchange(leadUp, {});
    node.partsLeadUp = true;
    nodes.push_back(std::move(node));
  }
  nodes.insert(nodes.end(), leadUp.begin(), leadUp.end());
  return nodes;
}

}  // namespace

std::vector<CrateRun> crateRunsOf(const Position& before, MoveSpan moves) {
  std::vector<CrateRun> runs;
  Effect effect{.pusherTo = before.pusher()};
  for (std::size_t index = 0; index < moves.size(); ++index) {
    effect = effectOf(before.grid(), effect.pusherTo, Step(moves[index]));
    if (effect.crateFrom == Cell::None) continue;
    if (runs.empty() || runs.back().to != effect.crateFrom)
      runs.push_back({.from = effect.crateFrom, .begin = index});
    runs.back().to = effect.crateTo;
    runs.back().end = index + 1;
  }
  return runs;
}

std::vector<bool> whichStepAside(std::span<const CrateRun> runs, Cell chosen) {
  std::vector<Cell> origins;      // Of each run's crate.
  std::map<Cell, Cell> originAt;  // Of each crate that has moved, by where it is.
  for (const CrateRun& run : runs) {
    const auto moved = originAt.extract(run.from);
    originAt[run.to] = origins.emplace_back(moved ? moved.mapped() : run.from);
  }
  std::map<Cell, Cell> endOf;
  for (const auto& [end, origin] : originAt) endOf[origin] = end;
  std::set<Cell> travellers;
  for (const auto& [first, end] : endOf) {
    if (chosen == Cell::None ? originAt.contains(first) : first != chosen) continue;
    for (Cell cell = first; endOf.contains(cell) && travellers.insert(cell).second;)
      cell = endOf[cell];
  }
  std::vector<bool> isAside;
  std::ranges::transform(origins, std::back_inserter(isAside),
                         [&](Cell origin) { return !travellers.contains(origin); });
  return isAside;
}

std::vector<PlanNode> outlineOf(const Position& before, MoveSpan moves) {
  const Grid& grid = before.grid();
  const std::vector<CrateRun> runs = crateRunsOf(before, moves);
  Cell pusher = before.pusher();
  if (runs.size() < 2) return pushNodes(grid, pusher, moves, 0);
  std::vector<PlanNode> goals;
  std::size_t begin = 0;
  for (const CrateRun& run : runs) {
    goals.push_back({fmt::format("Crate {} to {}", toString(grid.pointOf(run.from)),
                                 toString(grid.pointOf(run.to))),
                     begin, run.end, pushNodes(grid, pusher, moves.first(run.end), begin)});
    begin = run.end;
  }
  std::ranges::move(pushNodes(grid, pusher, moves, begin), std::back_inserter(goals));
  return goals;
}

std::vector<std::size_t> crateRunLengths(const Position& before, MoveSpan moves) {
  std::vector<std::size_t> lengths;
  std::size_t counted = 0;
  for (const CrateRun& run : crateRunsOf(before, moves))
    lengths.push_back(run.end - std::exchange(counted, run.end));
  if (counted < moves.size()) lengths.push_back(moves.size() - counted);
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
