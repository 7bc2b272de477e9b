#include "crates/crate_planner.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "crates/assist/goal_area.h"
#include "crates/assist/openings.h"
#include "crates/assist/surveys.h"
#include "crates/plan/reach.h"

namespace nudge::crates {
namespace {

PlanFrom carryOut(const Errand& errand) {
  return [errand](const Position& from, const Latitude& latitude, Budget& budget, Trace* trace) {
    return planErrand(from, errand, latitude, budget, trace);
  };
}

PlanFrom walkTo(Cell target) {
  return [target](const Position& from, const Latitude& latitude, Budget& budget, Trace* trace) {
    const Step jump(Step::Kind::Jump, from.pusher(), target);
    const bool mayJump = !from.objectionTo(jump);
    Answer walk =
        planErrand(from, Errand::walk(target), mayJump ? Latitude() : latitude, budget, trace);
    return walk.verdict == Verdict::Impossible && mayJump ? Answer::success({jump.move()}) : walk;
  };
}

}  // namespace

std::optional<Role> CratePlanner::pieceAt(Cell cell) const {
  if (cell == position_.pusher() || position_.hasIdlePusher(cell)) return Role::Mover;
  if (position_.hasCrate(cell)) return Role::Cargo;
  return std::nullopt;
}

std::vector<Cell> CratePlanner::targetsOf(Cell cargo) const {
  std::vector<Cell> targets = reachOf(position_, cargo);
  const std::vector<Moves> others = openingsFor(position_, {&cargo, 1});
  if (others.empty()) return targets;

  CellMap<bool> listed(position_.grid().cellCount());
  for (const Cell cell : targets) listed[cell] = true;
  for (const Moves& opening : others) {
    for (const Cell cell : reachOf(after(position_, opening), cargo)) {
      if (!std::exchange(listed[cell], true)) targets.push_back(cell);
    }
  }
  return targets;
}

Survey CratePlanner::farTargetsOf(Cell cargo, Others /*others*/) const {
  if (position_.level().crates().size() < 2) return {};
  return [position = position_, cargo](Budget& budget, const Report& report) {
    findFarTargets(position, cargo, budget, report);
  };
}

Survey CratePlanner::sourcesOf(Cell target, Others others) const {
  return [position = position_, target, others](Budget& budget, const Report& report) {
    findSources(position, target, std::min(others, Others::Return), budget, report);
  };
}

Request CratePlanner::step(Direction direction, Grip grip, Cell /*chosen*/) const {
  const Cell pusher = position_.pusher();
  Step step =
      grip == Grip::Holding ? position_.stepToward(direction) : Step(Step::Kind::Walk, direction);
  if (position_.hasCrate(pusher))
    step = {Step::Kind::Jump, pusher, position_.grid().next(pusher, direction)};
  const auto objection = position_.objectionTo(step);
  return {fmt::format("Step {}", nudge::nameOf(position_.grid().tiling(), direction)),
          position_.pusher(),
          always(objection ? Answer::impossible(std::string(*objection))
                           : Answer::success({step.move()}))};
}

// In reverse play, tapping a crate pulls it and tapping the floor does not.
std::optional<Request> CratePlanner::stepOnto(Cell cell) const {
  if (position_.hasIdlePusher(cell)) {
    return Request{"Take the pusher at " + nameOf(cell), cell,
                   always(Answer::success({switchTo(position_, cell)}))};
  }
  for (const Direction direction : position_.grid().directions()) {
    if (position_.grid().next(position_.pusher(), direction) != cell) continue;
    if (!position_.hasCrate(cell)) return step(direction, Grip::Free, {});
    return step(position_.level().reversed() ? opposite(direction) : direction, Grip::Holding, {});
  }
  const Step jump(Step::Kind::Jump, position_.pusher(), cell);
  if (position_.objectionTo(jump)) return std::nullopt;
  return Request{"Jump to " + nameOf(cell), cell, always(Answer::success({jump.move()}))};
}

Request CratePlanner::goTo(Cell target, const Latitude& latitude) const {
  if (position_.hasIdlePusher(target)) return *stepOnto(target);
  return {"Walk to " + nameOf(target), target,
          withOpenings(position_, openingsFor(position_, {}), latitude, walkTo(target)),
          Help::Walk};
}

Request CratePlanner::send(Cell piece, Cell target, const Latitude& latitude) const {
  if (pieceAt(piece) == Role::Mover) {
    const Moves opening = piece == position_.pusher() ? Moves{} : Moves{switchTo(position_, piece)};
    return {"Walk to " + nameOf(target), target,
            [position = position_, opening, target, latitude](Budget& budget, Trace* trace) {
              return planAfter(position, opening, walkTo(target), latitude, budget, trace);
            },
            Help::Walk};
  }
  return {fmt::format("{} {} to {}", verb(), nameOf(piece), nameOf(target)), target,
          withOpenings(position_, openingsFor(position_, {&piece, 1}), latitude,
                       carryOut(Errand::push(piece, target))),
          Help::OneCrate};
}

Request CratePlanner::sendAll(std::vector<Cell> pieces, std::vector<Cell> targets,
                              const Latitude& latitude) const {
  return {fmt::format("{} {}", verb(), counted(pieces.size(), "crate")), targets.back(),
          withOpenings(position_, openingsFor(position_, pieces), latitude,
                       carryOut({pieces, targets})),
          pieces.size() > 1 ? Help::Everything : Help::OneCrate};
}

std::optional<Request> CratePlanner::pack(std::vector<Cell> pieces, Cell area,
                                          const Latitude& latitude) const {
  const std::vector<Cell> goals = goalAreaAt(position_, area);
  if (!hasRoomFor(position_, goals, pieces)) return std::nullopt;
  const auto plan = [goals, pieces](const Position& from, const Latitude& allowed, Budget& budget,
                                    Trace* trace) {
    return planErrand(from, packInto(from, goals, pieces), allowed, budget, trace);
  };
  return Request{fmt::format("Pack {}", counted(pieces.size(), "crate")), area,
                 withOpenings(position_, openingsFor(position_, pieces), latitude, plan),
                 Help::Everything};
}

std::optional<Request> CratePlanner::packNext(Cell area, const Latitude& latitude) const {
  const std::vector<Cell> goals = goalAreaAt(position_, area);
  const auto free = std::ranges::find_if(goals, [&](Cell goal) { return position_.isFree(goal); });
  if (free == goals.end()) return std::nullopt;
  const auto plan = [goals](const Position& from, const Latitude& allowed, Budget& budget,
                            Trace* trace) {
    return crates::packNext(from, goals, allowed, budget, trace);
  };
  return Request{"Pack the next crate", *free,
                 withOpenings(position_, openingsFor(position_, {}), latitude, plan),
                 Help::Everything};
}

std::string CratePlanner::nameOf(Cell cell) const {
  return toString(position_.grid().pointOf(cell));
}

}  // namespace nudge::crates
