#include "crates/game/crate_planner.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/overloaded.h"
#include "base/text.h"
#include "crates/assist/again.h"
#include "crates/assist/finish.h"
#include "crates/assist/goal_area.h"
#include "crates/assist/openings.h"
#include "crates/assist/runs.h"
#include "crates/assist/target_search.h"
#include "crates/plan/keys.h"
#include "crates/plan/reach.h"
#include "search/budget.h"
#include "search/trace.h"

namespace nudge::crates {
namespace {

constexpr std::array<AssistanceLevel, 6> kAssistanceLevels{{
    {Assistance::None, "None", "Every step is yours", Why::OnlySteps},
    {Assistance::Walk, "Walk", "Nudge walks; you push", Why::OnlyWalks},
    {Assistance::OnePiece, "One crate", "Nudge takes one crate where you point", Why::OnlyOneCrate},
    {Assistance::KnownMoves, "Known moves", "It also repeats your own moves to get past crates"},
    {Assistance::ClearTheWay, "Clear the way", "It works out how to move crates aside and back"},
    {Assistance::Everything, "Everything",
     "It picks which crate goes first, and may leave others moved"},
}};
constexpr AssistanceScale kAssistanceScale{kAssistanceLevels,
                                           {"Which crate?", "Move the marked crate next"}};

// Too large to light up within a frame.
bool isLarge(const Position& position) {
  constexpr std::size_t kMostCells = 20'000;
  return position.grid().cellCount() > kMostCells;
}

// Where any pusher can take the crate, with the keys that it can walk to.
std::vector<Cell> lightNearTargets(const Position& position, Cell crate, CellMap<bool>& lit) {
  std::vector<Moves> openings = openingsFor(position, {&crate, 1});
  openings.insert(openings.begin(), Moves());
  std::vector<Cell> targets;
  for (const Moves& opening : openings) {
    Position opened = after(position, opening);
    collectKeys(opened);
    for (const Cell cell : reachOf(opened, crate)) {
      if (!std::exchange(lit[cell], true)) targets.push_back(cell);
    }
  }
  return targets;
}

// A group as a queue of plans: each crate to its own target, in the order given.
Answer sendInTurn(const Position& start, const MoveTask& task, const PlanOptions& options,
                  Budget& budget, Trace* trace) {
  Answer all = Answer::success({});
  for (std::size_t i = 0; i < task.crates.size(); ++i) {
    const Position position = after(start, all.moves);
    Answer one = CratePlanner(position)
                     .requestFor(query::Send{task.crates[i], task.targets[i]}, options)
                     ->search(budget, trace);
    if (!one.found()) {
      if (trace != nullptr) trace->startAfter(all.moves);
      std::erase_if(one.inTheWay, [&](Cell cell) { return !start.hasCrate(cell); });
      if (one.culprit == Cell::None) one.culprit = task.targets[i];
      one.reason.numberInGroup = i + 1;
      return one;
    }
    all.append(one);
  }
  if (trace != nullptr) recordRuns(start, all.moves, options.preference, *trace);
  return all;
}

Assistance assistanceForGroups(const PlanOptions& options) {
  return options.findsOrder ? Assistance::Everything : Assistance::KnownMoves;
}

PlanFrom carryOut(const MoveTask& task) {
  return [task](const Position& from, const PlanOptions& options, Budget& budget, Trace* trace) {
    return planTask(from, task, options, budget, trace);
  };
}

PlanFrom walkTo(Cell target) {
  return [target](const Position& from, const PlanOptions& options, Budget& budget, Trace* trace) {
    const Step jump(Step::Kind::Jump, from.pusher(), target);
    const bool mayJump = !from.objectionTo(jump);
    Answer walk =
        planTask(from, MoveTask::walk(target), mayJump ? PlanOptions() : options, budget, trace);
    return walk.verdict == Verdict::Impossible && mayJump ? Answer::success({jump.move()}) : walk;
  };
}

}  // namespace

Planner::Traits CratePlanner::traits() const {
  return {.assistance = kAssistanceScale, .sendsGroups = true};
}

std::optional<Role> CratePlanner::pieceAt(Cell cell) const {
  if (cell == position_.pusher() || position_.hasIdlePusher(cell)) return Role::Mover;
  if (position_.hasCrate(cell)) return Role::Cargo;
  return std::nullopt;
}

Targets CratePlanner::targetsOf(Cell cell, const PlanOptions& options) const {
  if (pieceAt(cell) != Role::Cargo) {
    return {
        .more = [position = position_, cell, options](Budget& budget, const ReportTarget& report) {
          findSources(position, cell, options, budget, report);
        }};
  }
  Targets targets{.more = moreTargetsOf(cell, options)};
  if (!isLarge(position_)) {
    CellMap<bool> lit(position_.grid().cellCount());
    targets.atOnce = lightNearTargets(position_, cell, lit);
  }
  return targets;
}

std::vector<Cell> CratePlanner::walkableFrom(Cell cell) const {
  if (cell != position_.pusher()) return {};
  Position opened = position_;
  collectKeys(opened);
  const CellMap<bool> isWalkable = opened.walkableCells();
  std::vector<Cell> cells;
  for (const Point p : pointsOf(position_.grid().size())) {
    const Cell other = position_.grid().cellAt(p);
    if (isWalkable[other] && other != cell) cells.push_back(other);
  }
  return cells;
}

TargetSearch CratePlanner::moreTargetsOf(Cell crate, const PlanOptions& options) const {
  const bool movesOthers =
      options.others != OtherPieces::Stay && position_.level().crates().size() > 1;
  if (!movesOthers && !isLarge(position_) && !position_.hasKeysLeft()) return {};
  return [position = position_, crate, options](Budget& budget, const ReportTarget& report) {
    CellMap<bool> lit(position.grid().cellCount());
    for (const Cell cell : lightNearTargets(position, crate, lit)) {
      if (isLarge(position)) report({cell, OtherPieces::Stay});
    }
    findFarTargets(position, crate, options, lit, budget, report);
    for (const Moves& opening : openingsFor(position, {}))
      findFarTargets(after(position, opening), crate, options, lit, budget, report);
  };
}

std::optional<Request> CratePlanner::requestFor(const Query& asked,
                                                const PlanOptions& options) const {
  return std::visit<std::optional<Request>>(
      Overloaded{
          [&](const query::Step& one) { return step(one.direction, one.grip); },
          [&](const query::StepOnto& onto) { return stepOnto(onto.cell); },
          [&](const query::PushOnce& push) { return pushOnce(push.piece); },
          [&](const query::GoTo& go) { return goTo(go.target, options); },
          [&](const query::Send& one) { return send(one.piece, one.target, options); },
          [&](const query::Drag& along) { return drag(along.stroke, options); },
          [&](const query::Finish& all) { return finish(all, options); },
          [&](const query::SendGroup& all) { return sendAll(all.pieces, all.targets, options); },
          [&](const query::SendToArea& all) { return pack(all.pieces, all.area, options); },
          [&](const query::Again& next) { return again(next.last, options); },
          [](const auto&) { return std::nullopt; }},
      asked);
}

Request CratePlanner::step(Direction direction, Grip grip) const {
  const Cell pusher = position_.pusher();
  Step step =
      grip == Grip::Holding ? position_.stepToward(direction) : Step(Step::Kind::Walk, direction);
  if (position_.hasCrate(pusher))
    step = {Step::Kind::Jump, pusher, position_.grid().next(pusher, direction)};
  const auto objection = position_.objectionTo(step);
  return {fmt::format("Step {}", nudge::nameOf(position_.grid().tiling(), direction)),
          position_.pusher(),
          always(objection ? Answer::impossible({*objection}) : Answer::success({step.move()}))};
}

// In reverse play, tapping a crate pulls it and tapping the floor does not.
std::optional<Request> CratePlanner::stepOnto(Cell cell) const {
  if (position_.hasIdlePusher(cell)) {
    return Request{"Take the pusher at " + nameOf(cell), cell,
                   always(Answer::success({switchTo(position_, cell)}))};
  }
  for (const Direction direction : position_.grid().directions()) {
    if (position_.grid().next(position_.pusher(), direction) != cell) continue;
    if (!position_.hasCrate(cell)) return step(direction, Grip::Free);
    return step(position_.level().reversed() ? opposite(direction) : direction, Grip::Holding);
  }
  const Step jump(Step::Kind::Jump, position_.pusher(), cell);
  if (position_.objectionTo(jump)) return std::nullopt;
  return Request{"Jump to " + nameOf(cell), cell, always(Answer::success({jump.move()}))};
}

// On triangles two pushes can lead into one cell, and then a tap does not say which is meant.
std::optional<Request> CratePlanner::pushOnce(Cell crate) const {
  if (position_.level().reversed() || !position_.hasCrate(crate)) return std::nullopt;
  std::vector<Direction> ways;
  for (const Direction direction : position_.grid().directions()) {
    if (position_.grid().next(position_.pusher(), direction) == crate &&
        !position_.objectionTo(position_.stepToward(direction)))
      ways.push_back(direction);
  }
  return ways.size() == 1 ? std::optional(step(ways.front(), Grip::Holding)) : std::nullopt;
}

Request CratePlanner::goTo(Cell target, const PlanOptions& options) const {
  if (position_.hasIdlePusher(target)) return *stepOnto(target);
  return {"Walk to " + nameOf(target), target,
          withOpenings(position_, openingsFor(position_, {}), options, walkTo(target)),
          Assistance::Walk};
}

Request CratePlanner::send(Cell piece, Cell target, const PlanOptions& options) const {
  if (pieceAt(piece) == Role::Mover) {
    const Moves opening = piece == position_.pusher() ? Moves{} : Moves{switchTo(position_, piece)};
    return {"Walk to " + nameOf(target), target,
            [position = position_, opening, target, options](Budget& budget, Trace* trace) {
              return planAfter(position, opening, walkTo(target), options, budget, trace);
            },
            Assistance::Walk};
  }
  return {fmt::format("{} {} to {}", verb(), nameOf(piece), nameOf(target)), target,
          withOpenings(position_, openingsFor(position_, {&piece, 1}), options,
                       carryOut(MoveTask::push(piece, target))),
          Assistance::OnePiece};
}

std::optional<Request> CratePlanner::drag(const Stroke& stroke, const PlanOptions& options) const {
  if (stroke.to == Cell::None) return std::nullopt;
  return send(stroke.from, stroke.to, options);
}

Request CratePlanner::sendAll(std::vector<Cell> pieces, std::vector<Cell> targets,
                              const PlanOptions& options) const {
  MoveTask task{std::move(pieces), std::move(targets)};
  return {fmt::format("{} {}", verb(), counted(task.crates.size(), "crate")), task.targets.back(),
          sendGroup(
              task.crates, [task](const Position&, WorkMeter&) { return task; }, options),
          task.crates.size() > 1 ? assistanceForGroups(options) : Assistance::OnePiece};
}

std::optional<Request> CratePlanner::pack(const std::vector<Cell>& pieces, Cell area,
                                          const PlanOptions& options) const {
  const std::vector<Cell> goals = goalAreaAt(position_, area);
  if (!hasRoomFor(position_, goals, pieces)) return std::nullopt;
  const auto taskFrom = [goals, pieces](const Position& from, WorkMeter& meter) {
    return packInto(from, goals, pieces, meter);
  };
  return Request{fmt::format("Pack {}", counted(pieces.size(), "crate")), area,
                 sendGroup(pieces, taskFrom, options), assistanceForGroups(options)};
}

Search CratePlanner::sendGroup(std::span<const Cell> pieces,
                               const std::function<MoveTask(const Position&, WorkMeter&)>& taskFrom,
                               const PlanOptions& options) const {
  if (!options.findsOrder) {
    return [position = position_, taskFrom, options](Budget& budget, Trace* trace) {
      return sendInTurn(position, taskFrom(position, budget.meter()), options, budget, trace);
    };
  }
  return withOpenings(
      position_, openingsFor(position_, pieces), options,
      [taskFrom](const Position& from, const PlanOptions& allowed, Budget& budget, Trace* trace) {
        return planTask(from, taskFrom(from, budget.meter()), allowed, budget, trace);
      });
}

Request CratePlanner::again(const Haul& last, const PlanOptions& options) const {
  const auto refuse = [&](Cell where, Why why) {
    return Request{"Again", where, always(Answer::impossible({why}))};
  };
  const auto goal =
      std::ranges::find_if(last.filled, [&](Cell cell) { return position_.level().isGoal(cell); });
  if (goal == last.filled.end()) {
    return refuse(last.filled.empty() ? position_.pusher() : last.filled.front(),
                  Why::NothingToRepeat);
  }
  const std::vector<Cell> area = areaForAgain(position_, *goal);
  if (area.empty()) return refuse(*goal, Why::NoFreeGoal);
  const auto plan = [area](const Position& from, const PlanOptions& allowed, Budget& budget,
                           Trace* trace) { return planAgain(from, area, allowed, budget, trace); };
  return {"Pack the next crate", *goal,
          withOpenings(position_, openingsFor(position_, {}), options, plan),
          assistanceForGroups(options)};
}

std::optional<Request> CratePlanner::finish(const query::Finish& asked,
                                            const PlanOptions& options) const {
  if (position_.score().pushes == 0 || position_.solved()) return std::nullopt;
  const bool isDue = hasBecomeRepetition(position_, asked.lastHauls);
  if (!isDue && !asked.mayComeEarly) return std::nullopt;
  return Request{"Finish", position_.pusher(),
                 [position = position_, options](Budget& budget, Trace* trace) {
                   return planFinish(position, options, budget, trace);
                 },
                 isDue ? Assistance::KnownMoves : Assistance::ClearTheWay};
}

std::string CratePlanner::nameOf(Cell cell) const {
  return toString(position_.grid().pointOf(cell));
}

}  // namespace nudge::crates
