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

std::string_view colourOfLockAt(const Position& position, Cell cell) {
  return kLockColours.at(indexOf(position.level().start()[position.grid().pointOf(cell)].lock) - 1);
}

// Makes the nodes of a plan's walks and pushes, one stretch of the plan after the other.
class StepOutliner {
 public:
  StepOutliner(const Position& before, MoveSpan moves) : before_(before), moves_(moves) {}

  // Of the moves from where the last call ended up to `last`.
  std::vector<PlanNode> nodesUpTo(std::size_t last) {
    std::vector<PlanNode> nodes;
    std::vector<PlanNode> leadUp;
    for (std::size_t end = begin_ + 1; end <= last; ++end) {
      const Step step(moves_[end - 1]);
      const Effect effect = effectOf(before_.grid(), pusher_, step);
      pusher_ = effect.pusherTo;
      const std::optional<Step> next = end < last ? std::optional(Step(moves_[end])) : std::nullopt;
      std::string purpose = step.kind() == Step::Kind::Walk ? purposeOfLock() : "";
      if (step.kind() == Step::Kind::Walk && next && next->kind() == Step::Kind::Walk &&
          purpose.empty())
        continue;
      if (purpose.empty() && !step.movesCrate()) purpose = purposeBefore(next, !nodes.empty());
      PlanNode node{.label = labelOf(before_.grid(), step, effect, end - begin_),
                    .begin = begin_,
                    .end = end,
                    .purpose = std::move(purpose)};
      begin_ = end;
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

 private:
  // Empty unless the pusher has come to a key or a locked door for the first time.
  std::string purposeOfLock() {
    const bool isKey = before_.hasKey(pusher_);
    if ((!isKey && !before_.isLockedDoor(pusher_)) || !passed_.insert(pusher_).second) return {};
    return isKey ? purposeOfFetching(before_, pusher_)
                 : fmt::format("Go through the {} door", colourOfLockAt(before_, pusher_));
  }

  static std::string purposeBefore(std::optional<Step> next, bool hasMovedCrate) {
    if (!next) return "Go where you pointed";
    if (!next->movesCrate()) return {};
    if (hasMovedCrate) return "Get round the crate, to turn it";
    return next->kind() == Step::Kind::Push ? "Get behind the crate" : "Get hold of the crate";
  }

  const Position& before_;
  MoveSpan moves_;
  Cell pusher_ = before_.pusher();
  std::size_t begin_ = 0;
  std::set<Cell> passed_;
};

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

std::vector<std::string> purposesOf(const Position& before, std::span<const CrateRun> runs) {
  const std::vector<bool> isAside = whichStepAside(runs, Cell::None);
  const auto nameOf = [&](Cell cell) { return toString(before.grid().pointOf(cell)); };
  std::vector<std::string> purposes;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const CrateRun& run = runs[i];
    const bool goesOn = std::ranges::count(runs.subspan(i + 1), run.to, &CrateRun::from) > 0;
    if (before.hasCrate(run.to) && !goesOn) {
      purposes.push_back(fmt::format(
          fmt::runtime(isAside[i] ? "Put the crate back at {}" : "Fill {} again"), nameOf(run.to)));
    } else if (goesOn) {
      purposes.push_back(isAside[i] ? fmt::format("Move the crate at {} aside", nameOf(run.from))
                                    : fmt::format("Park the crate at {}", nameOf(run.to)));
    } else {
      purposes.push_back(fmt::format("Take the crate to {}{}",
                                     before.level().isGoal(run.to) ? "the goal at " : "",
                                     nameOf(run.to)));
    }
  }
  return purposes;
}

std::string purposeOfFetching(const Position& before, Cell key) {
  return fmt::format("Fetch the {} key, to open its door", colourOfLockAt(before, key));
}

std::vector<PlanNode> outlineOf(const Position& before, MoveSpan moves) {
  const Grid& grid = before.grid();
  const std::vector<CrateRun> runs = crateRunsOf(before, moves);
  StepOutliner steps(before, moves);
  if (runs.size() < 2) return steps.nodesUpTo(moves.size());

  const std::vector<std::string> purposes = purposesOf(before, runs);
  std::vector<PlanNode> goals;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    goals.push_back({.label = fmt::format("Crate {} to {}", toString(grid.pointOf(runs[i].from)),
                                          toString(grid.pointOf(runs[i].to))),
                     .begin = i == 0 ? 0 : runs[i - 1].end,
                     .end = runs[i].end,
                     .parts = steps.nodesUpTo(runs[i].end),
                     .purpose = purposes[i]});
  }
  std::ranges::move(steps.nodesUpTo(moves.size()), std::back_inserter(goals));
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
