#include "crates/assist/move_task.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "crates/assist/arrange.h"
#include "crates/assist/obstacles.h"
#include "crates/assist/runs.h"
#include "crates/assist/shortening.h"
#include "crates/assist/shortest_plan.h"
#include "crates/plan/keys.h"
#include "crates/plan/push_planner.h"
#include "crates/plan/walk_planner.h"
#include "search/budget.h"

namespace nudge::crates {
namespace {

std::vector<Cell> endsOf(const MoveTask& task) {
  return task.crates.empty() ? std::vector{task.finish} : task.targets;
}

bool hasTwins(std::vector<Cell> cells) {
  std::ranges::sort(cells);
  return std::ranges::adjacent_find(cells) != cells.end();
}

bool isBystanderAt(const Position& position, const MoveTask& task, Cell cell) {
  return position.hasCrate(cell) && std::ranges::find(task.crates, cell) == task.crates.end();
}

// A crate outside the walls can be part of a group if it is to stay where it is.
void leaveOutDecoration(const Position& position, MoveTask& task) {
  for (std::size_t i = task.crates.size(); i-- > 0 && task.crates.size() > 1;) {
    const Cell crate = task.crates[i];
    const auto target = std::ranges::find(task.targets, crate);
    if (position.level().isInside(crate) || target == task.targets.end() ||
        position.crateTag(task.crates[target - task.targets.begin()]) != position.crateTag(crate))
      continue;
    *target = task.targets[i];
    task.crates.erase(task.crates.begin() + static_cast<std::ptrdiff_t>(i));
    task.targets.erase(task.targets.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

// What no way of moving crates can get round.
std::optional<std::string_view> objectionTo(const Position& position, const MoveTask& task) {
  if (position.anyPusherOnCrate()) return "A pusher has to jump off its crate first";
  for (const Cell crate : task.crates) {
    if (!position.hasCrate(crate)) return "There is no crate to move";
    if (!position.level().isInside(crate)) return "The pusher can't get to this crate";
  }
  for (const Cell end : endsOf(task)) {
    if (!position.hasCrate(end) && !position.isFree(end) && !position.isLockedDoor(end))
      return objectionToTarget(position, end);
    if (!position.level().isInside(end)) return "That cell is outside the walls";
  }
  return std::nullopt;
}

Answer answerOf(const Position& position, const MoveTask& task, const Arrangement& arrangement,
                Others others, Preference preference, Trace* trace) {
  if (arrangement.verdict == Verdict::GaveUp) return Answer::gaveUp();
  if (arrangement.verdict == Verdict::Impossible) {
    return Answer::impossible(task.crates.size() > 1 ? "These crates can't all get there"
                                                     : "There is no way to get there");
  }
  auto moves = movesAlong(position, arrangement.runs, task.finish, preference);
  if (!moves) return Answer::gaveUp();
  if (trace != nullptr) recordRuns(position, *moves, preference, *trace);
  Answer answer = Answer::success(std::move(*moves));
  answer.others = arrangement.displaced > 0 ? Others::Move : std::min(others, Others::Return);
  if (arrangement.displaced > 0) {
    answer.caution =
        fmt::format("This leaves {} elsewhere", counted(arrangement.displaced, "other crate"));
  }
  return answer;
}

std::vector<Cell> placesOf(const MoveTask& task) {
  std::vector<Cell> places = task.crates;
  std::ranges::copy(endsOf(task), std::back_inserter(places));
  return places;
}

// A walk or one crate's run, after the keys that it takes if those can be walked to.
Answer planAlone(const Position& start, const MoveTask& task, Preference preference, Budget& budget,
                 Trace* trace) {
  Answer direct = planDirectly(start, task, preference, budget, trace);
  if (direct.verdict != Verdict::Impossible || !start.hasKeysLeft()) return direct;
  Position position = start;
  Moves fetching = fetchKeysFor(position, placesOf(task));
  Answer answer = planDirectly(position, task, preference, budget, nullptr);
  if (answer.verdict == Verdict::Impossible) {
    // A key may also lie in the crate's way, or open room for the pusher.
    std::ranges::copy(collectKeys(position), std::back_inserter(fetching));
    answer = planDirectly(position, task, preference, budget, nullptr);
  }
  if (!answer.found()) return answer;
  answer.optimal = false;
  answer.moves.insert(answer.moves.begin(), fetching.begin(), fetching.end());
  if (trace != nullptr) recordRuns(start, answer.moves, preference, *trace);
  return answer;
}

// A macro move cannot stop on its way, as a known run may have to for a key. Single pushes can.
Answer planWithKeysMidRun(const Position& position, const MoveTask& task,
                          const PlanOptions& options, Budget& budget, Trace* trace) {
  const Bystanders bystanders = Bystanders::of(position, task, Others::Known, options);
  if (bystanders.movable.empty()) return Answer::impossible({});
  const auto subproblem =
      Subproblem::of(position, task, bystanders, Subproblem::Swaps::Allowed, budget.meter());
  Answer answer =
      subproblem ? findShortestPlan(*subproblem, options.preference, {}, budget) : Answer::gaveUp();
  answer.others = Others::Known;
  if (answer.found() && trace != nullptr)
    recordRuns(position, answer.moves, options.preference, *trace);
  return answer;
}

// The ways of treating the bystanders that take a search over positions, the least disturbing
// first.
std::vector<Others> waysToTry(const Position& position, const MoveTask& task, Others most) {
  const bool endIsTaken = std::ranges::any_of(
      endsOf(task), [&](Cell end) { return isBystanderAt(position, task, end); });
  // One crate alone may have to stop on its way, for a key that it has uncovered.
  const bool needsSearch = task.crates.size() > (position.hasKeysLeft() ? 0 : 1);
  std::vector<Others> ways;
  if (!endIsTaken && needsSearch) ways.push_back(Others::Stay);
  if (!endIsTaken && most == Others::Known) ways.push_back(Others::Known);
  if (!endIsTaken && most >= Others::Return) ways.push_back(Others::Return);
  if (most == Others::Move) ways.push_back(Others::Move);
  return ways;
}

// Says what the player could see too: which key is missing, or which crates are in the way.
void explainFailure(Position position, const MoveTask& task, Answer& failure, Budget& budget,
                    Trace* trace) {
  if (budget.exhausted() || objectionTo(position, task)) return;
  collectKeys(position);
  std::string reason;
  for (const Cell place : placesOf(task)) {
    if (failure.culprit == Cell::None)
      failure.culprit = keyNeededFor(position, place).value_or(Cell::None);
  }
  if (failure.culprit != Cell::None) reason = "You need this key first";
  if (task.crates.size() <= 1) {
    if (reason.empty() && position.isFree(endsOf(task)[0]))
      failure.inTheWay = cratesInTheWay(position, task, budget);
    if (!failure.inTheWay.empty())
      reason = failure.inTheWay.size() == 1
                   ? "A crate is in the way"
                   : fmt::format("{} crates are in the way", failure.inTheWay.size());
    if (trace != nullptr) trace->setCause(causeOfFailure(position, task, failure.inTheWay));
  }
  if (failure.verdict == Verdict::Impossible && !reason.empty()) failure.reason = reason;
  failure.interrupted = budget.exhausted();
}

}  // namespace

Answer planDirectly(const Position& position, const MoveTask& task, Preference preference,
                    Budget& budget, Trace* trace) {
  Answer answer =
      task.crates.empty()
          ? planWalk(position, task.finish, budget, trace)
          : planPush(position, {task.crates[0], task.targets[0], preference}, budget, trace);
  // A key might open a shorter way.
  answer.optimal = answer.found() && !position.hasKeysLeft();
  return answer;
}

Answer findTaskPlan(const Position& position, const MoveTask& task, const PlanOptions& options,
                    Budget& budget, Trace* trace) {
  const bool isGroup = task.crates.size() > 1;
  Answer plain = isGroup ? Answer::impossible("That cell is occupied by a crate")
                         : planAlone(position, task, options.preference, budget, trace);
  if (plain.verdict != Verdict::Impossible) return plain;
  if (const auto objection = objectionTo(position, task))
    return isGroup ? Answer::impossible(std::string(*objection)) : plain;

  // Each way is tried for a share of the time, so that the last is not starved.
  const std::vector<Others> ways = waysToTry(position, task, options.others);
  Answer answer = plain;
  for (const Others others : ways) {
    if (budget.exhausted()) return Answer::gaveUp();
    Budget share = budget.branch({.time = options.timeLimit / ways.size()});
    const Arrangement arrangement = arrange(position, task, others, options, share);
    if (answer.verdict != Verdict::GaveUp || arrangement.verdict != Verdict::Impossible)
      answer = answerOf(position, task, arrangement, others, options.preference, trace);
    if (others == Others::Known && answer.verdict == Verdict::Impossible && position.hasKeysLeft())
      answer = planWithKeysMidRun(position, task, options, share, trace);
    if (answer.found()) break;
  }
  return !isGroup && answer.verdict == Verdict::Impossible ? plain : answer;
}

Answer planTask(const Position& position, MoveTask task, const PlanOptions& options, Budget& budget,
                Trace* trace) {
  if (hasTwins(task.crates) || hasTwins(task.targets))
    return Answer::impossible("Each crate needs a cell of its own");
  leaveOutDecoration(position, task);
  Answer answer = findTaskPlan(position, task, options, budget, trace);
  if (!answer.found()) {
    explainFailure(position, task, answer, budget, trace);
  } else if (!answer.optimal) {
    const Moves first = answer.moves;
    shortenPlan(position, task, options, answer, budget);
    if (trace != nullptr && answer.moves != first)
      recordRuns(position, answer.moves, options.preference, *trace);
  }
  if (answer.found() && answer.others == Others::Known)
    answer.repetitions = repetitionsIn(position, task, answer.moves, *options.known);
  return answer;
}

}  // namespace nudge::crates
