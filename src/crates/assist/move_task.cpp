#include "crates/assist/move_task.h"

#include <algorithm>

#include "crates/assist/arrange.h"
#include "crates/assist/blame.h"
#include "crates/assist/obstacles.h"
#include "crates/assist/runs.h"
#include "crates/assist/shortening.h"
#include "crates/assist/shortest_plan.h"
#include "crates/known/repetitions.h"
#include "crates/plan/keys.h"
#include "crates/plan/push_planner.h"
#include "crates/plan/walk_planner.h"
#include "search/budget.h"
#include "search/subsets.h"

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
std::optional<Why> objectionTo(const Position& position, const MoveTask& task) {
  if (position.anyPusherOnCrate()) return Why::PusherOnCrate;
  for (const Cell crate : task.crates) {
    if (!position.hasCrate(crate)) return Why::NoCrate;
    if (!position.level().isInside(crate)) return Why::CrateOutside;
  }
  for (const Cell end : endsOf(task)) {
    if (!position.hasCrate(end) && !position.isFree(end) && !position.isLockedDoor(end))
      return objectionToTarget(position, end);
    if (!position.level().isInside(end)) return Why::TargetOutside;
  }
  return std::nullopt;
}

Answer answerOf(const Position& position, const MoveTask& task, const Arrangement& arrangement,
                OtherPieces others, Preference preference, Trace* trace) {
  if (arrangement.verdict == Verdict::GaveUp) return Answer::gaveUp(arrangement.limit);
  if (arrangement.verdict == Verdict::Impossible) {
    return Answer::impossible({task.crates.size() > 1 ? Why::NoWayForGroup : Why::NoWay});
  }
  auto moves = movesAlong(position, arrangement.runs, task.finish, preference);
  if (!moves) return Answer::gaveUp();
  if (trace != nullptr) recordRuns(position, *moves, preference, *trace);
  Answer answer = Answer::success(std::move(*moves));
  answer.others =
      arrangement.displaced > 0 ? OtherPieces::Move : std::min(others, OtherPieces::Return);
  if (arrangement.displaced > 0)
    answer.caution = {arrangement.displaced == 1 ? Why::DisplacesCrate : Why::DisplacesCrates,
                      arrangement.displaced};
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

// The ways of treating the bystanders that take a search over positions, the least disturbing
// first.
std::vector<OtherPieces> waysToTry(const Position& position, const MoveTask& task,
                                   OtherPieces most) {
  const bool endIsTaken = std::ranges::any_of(
      endsOf(task), [&](Cell end) { return isBystanderAt(position, task, end); });
  // One crate alone may have to stop on its way, for a key that it has uncovered.
  const bool needsSearch = task.crates.size() > (position.hasKeysLeft() ? 0 : 1);
  std::vector<OtherPieces> ways;
  if (!endIsTaken && needsSearch) ways.push_back(OtherPieces::Stay);
  if (!endIsTaken && most == OtherPieces::Known) ways.push_back(OtherPieces::Known);
  if (!endIsTaken && most >= OtherPieces::Return) ways.push_back(OtherPieces::Return);
  if (most == OtherPieces::Move) ways.push_back(OtherPieces::Move);
  return ways;
}

// One request, with what its stages share.
class TaskPlanner {
 public:
  TaskPlanner(const Position& position, const MoveTask& task, const PlanOptions& options,
              Budget& budget, Trace* trace)
      : position_(position), task_(task), options_(options), budget_(budget), trace_(trace) {}

  Answer find() {
    const bool isGroup = task_.crates.size() > 1;
    Answer plain = isGroup ? Answer::impossible({Why::TargetHasCrate})
                           : planAlone(position_, task_, options_.preference, budget_, trace_);
    if (plain.verdict != Verdict::Impossible) return plain;
    if (const auto objection = objectionTo(position_, task_))
      return isGroup ? Answer::impossible({*objection}) : plain;

    // Each way is tried for a share of the time, so that the last is not starved.
    const std::vector<OtherPieces> ways = waysToTry(position_, task_, options_.others);
    Answer answer = plain;
    for (const OtherPieces others : ways) {
      if (budget_.exhausted()) return Answer::gaveUp();
      Budget share = budget_.branch({.time = options_.timeLimit / ways.size()});
      const Arrangement arrangement = arrange(position_, task_, others, bystanders(others), share);
      if (answer.verdict != Verdict::GaveUp || arrangement.verdict != Verdict::Impossible)
        answer = answerOf(position_, task_, arrangement, others, options_.preference, trace_);
      if (others == OtherPieces::Known && answer.verdict == Verdict::Impossible &&
          position_.hasKeysLeft())
        answer = findWithKeysMidRun(share);
      if (answer.found()) break;
    }
    noteRepetitions(answer);
    return !isGroup && answer.verdict == Verdict::Impossible ? plain : answer;
  }

  void shorten(Answer& plan) {
    const Moves first = plan.moves;
    shortenPlan(position_, task_, bystanders(plan.others), options_.preference, plan, budget_);
    if (plan.moves == first) return;
    noteRepetitions(plan);
    if (trace_ != nullptr) recordRuns(position_, plan.moves, options_.preference, *trace_);
  }

  // Says what the player could see too: which key is missing, or which crates are in the way.
  void explain(Answer& failure) {
    if (budget_.exhausted() || objectionTo(position_, task_)) return;
    Position position = position_;
    collectKeys(position);
    Reason reason;
    for (const Cell place : placesOf(task_)) {
      if (failure.culprit == Cell::None)
        failure.culprit = keyNeededFor(position, place).value_or(Cell::None);
    }
    if (failure.culprit != Cell::None) reason.why = Why::KeyNeeded;
    if (task_.crates.size() <= 1) {
      if (!reason.isGiven() && position.isFree(endsOf(task_)[0])) {
        failure.inTheWay = cratesInTheWay(position, task_, budget_);
        if (failure.verdict == Verdict::Impossible && options_.others == OtherPieces::Known)
          failure.inTheWay = despiteKnownMoves(position, failure.inTheWay);
      }
      if (!failure.inTheWay.empty())
        reason = {failure.inTheWay.size() == 1 ? Why::CrateInTheWay : Why::CratesInTheWay,
                  failure.inTheWay.size()};
      if (trace_ != nullptr) trace_->setCause(causeOfFailure(position, task_, failure.inTheWay));
    }
    // With known moves the player has asked for no search, so how one went is nothing to them.
    const bool isFinal =
        failure.verdict == Verdict::Impossible || options_.others == OtherPieces::Known;
    if (isFinal && reason.isGiven()) failure.reason = reason;
    failure.interrupted = budget_.exhausted();
  }

 private:
  const Bystanders& bystanders(OtherPieces others) {
    std::optional<Bystanders>& found = bystanders_[static_cast<std::size_t>(others)];
    if (found) return *found;
    found = Bystanders::of(position_, task_, others, options_);
    if (found->repertoire)
      budget_.meter().charge(kParameters.cost.repertoire.of(options_.known->all().size()));
    return *found;
  }

  // A macro move cannot stop on its way, as a known run may have to for a key. Single pushes can.
  Answer findWithKeysMidRun(Budget& budget) {
    if (bystanders(OtherPieces::Known).movable.empty()) return Answer::impossible({});
    const auto subproblem = Subproblem::of(position_, task_, bystanders(OtherPieces::Known),
                                           Subproblem::Swaps::Allowed, budget.meter());
    Answer answer = subproblem ? findShortestPlan(*subproblem, options_.preference, {}, budget)
                               : Answer::gaveUp(Why::TooLargeToSearch);
    answer.others = OtherPieces::Known;
    if (answer.found() && trace_ != nullptr)
      recordRuns(position_, answer.moves, options_.preference, *trace_);
    return answer;
  }

  void noteRepetitions(Answer& plan) {
    if (!plan.found() || plan.others != OtherPieces::Known) return;
    plan.repetitions = repetitionsIn(position_, task_.crates.empty() ? Cell::None : task_.crates[0],
                                     plan.moves, *bystanders(OtherPieces::Known).repertoire);
  }

  // A crate that known moves would get past, once the rest were gone, is not at fault.
  std::vector<Cell> despiteKnownMoves(const Position& position, std::vector<Cell> blamed) {
    if (blamed.size() <= 1) return blamed;
    const std::vector<Cell>& movable = bystanders(OtherPieces::Known).movable;
    if (movable.empty()) return blamed;
    Budget trying = budget_.branch({.work = kParameters.planner.workForFewestObstacles});
    const auto opensTheWay = [&](std::span<const Cell> gone) {
      return !gone.empty() && trying.spend(position.grid().cellCount()) &&
             findTaskPlan(without(position, gone), task_, options_, trying).found();
    };
    std::vector<Cell> fixed = cratesInTheWay(without(position, movable), task_, budget_);
    if (fixed.size() < blamed.size() && opensTheWay(fixed)) return fixed;
    return minimalSubset<Cell>(blamed, opensTheWay);
  }

  const Position& position_;
  const MoveTask& task_;
  const PlanOptions& options_;
  Budget& budget_;
  Trace* trace_;
  std::array<std::optional<Bystanders>, 4> bystanders_;  // By OtherPieces, once they are needed.
};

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
  return TaskPlanner(position, task, options, budget, trace).find();
}

Answer planTask(const Position& position, MoveTask task, const PlanOptions& options, Budget& budget,
                Trace* trace) {
  if (hasTwins(task.crates) || hasTwins(task.targets))
    return Answer::impossible({Why::TargetsCoincide});
  leaveOutDecoration(position, task);
  TaskPlanner planner(position, task, options, budget, trace);
  Answer answer = planner.find();
  if (!answer.found()) {
    planner.explain(answer);
  } else if (!answer.optimal) {
    planner.shorten(answer);
  }
  return answer;
}

}  // namespace nudge::crates
