#include "crates/plan/crate_planner.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "crates/plan/push_planner.h"
#include "crates/plan/reach.h"
#include "crates/plan/walk_planner.h"
#include "search/trace.h"

namespace nudge::crates {
namespace {

using PlanFrom = std::function<Answer(const Position&, Budget&, Trace*)>;

Position after(Position position, const Moves& moves) {
  for (const Move move : moves) position.apply(Step(move));
  return position;
}

Move switchTo(const Position& position, Cell pusher) {
  return Step(Step::Kind::Switch, position.pusher(), pusher).move();
}

// The other ways to begin a plan: with each idle pusher, and with a jump to any of `landings`.
std::vector<Moves> openings(const Position& position, const std::vector<Cell>& landings) {
  std::vector<Moves> found;
  for (const Cell pusher : position.idlePushers()) found.push_back({switchTo(position, pusher)});
  for (const Cell landing : landings) {
    const Step jump(Step::Kind::Jump, position.pusher(), landing);
    if (!position.objectionTo(jump)) found.push_back({jump.move()});
  }
  return found;
}

std::vector<Moves> openingsToMove(const Position& position, Cell crate) {
  if (!position.mayJump()) return openings(position, {});
  std::vector<Cell> sides;
  for (const Direction direction : position.grid().directions()) {
    sides.push_back(position.grid().next(crate, direction));
  }
  return openings(position, sides);
}

Answer planAfter(const Position& position, const Moves& opening, const PlanFrom& plan,
                 Budget& budget, Trace* trace) {
  if (trace != nullptr) {
    *trace = Trace();
    trace->startAfter(opening);
  }
  Answer answer = plan(after(position, opening), budget, trace);
  if (answer.found()) answer.moves.insert(answer.moves.begin(), opening.begin(), opening.end());
  return answer;
}

// The active pusher's plan if it has one, else the cheapest that starts with one of `others`.
Search withFallbacks(const Position& position, std::vector<Moves> others, Preference preference,
                     PlanFrom plan) {
  return [position, others = std::move(others), preference, plan = std::move(plan)](Budget& budget,
                                                                                    Trace* trace) {
    Answer best = plan(position, budget, trace);
    if (best.verdict != Verdict::Impossible) return best;

    const auto rank = [&](const Answer& answer) {
      return rankOf(after(position, answer.moves).score(), preference);
    };
    const Moves* chosen = nullptr;
    for (const Moves& opening : others) {
      Answer answer = planAfter(position, opening, plan, budget, nullptr);
      if (answer.verdict == Verdict::GaveUp) return answer;
      if (!answer.found() || (best.found() && rank(best) <= rank(answer))) continue;
      best = std::move(answer);
      chosen = &opening;
    }
    if (chosen != nullptr && trace != nullptr)
      return planAfter(position, *chosen, plan, budget, trace);
    return best;
  };
}

PlanFrom walkTo(Cell target) {
  return [target](const Position& from, Budget& budget, Trace* trace) {
    Answer walk = planWalk(from, target, budget, trace);
    const Step jump(Step::Kind::Jump, from.pusher(), target);
    const bool jumps = walk.verdict == Verdict::Impossible && !from.objectionTo(jump);
    return jumps ? Answer::success({jump.move()}) : walk;
  };
}

Search always(Answer answer) {
  return [answer = std::move(answer)](Budget&, Trace*) { return answer; };
}

}  // namespace

std::optional<Role> CratePlanner::pieceAt(Cell cell) const {
  if (cell == position_.pusher() || position_.hasIdlePusher(cell)) return Role::Mover;
  if (position_.hasCrate(cell)) return Role::Cargo;
  return std::nullopt;
}

std::vector<Cell> CratePlanner::targetsOf(Cell cargo) const {
  std::vector<Cell> targets = reachOf(position_, cargo);
  const std::vector<Moves> others = openingsToMove(position_, cargo);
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

Request CratePlanner::step(Direction direction, Grip grip) const {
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

Request CratePlanner::goTo(Cell target) const {
  if (position_.hasIdlePusher(target)) {
    return {"Take the pusher at " + nameOf(target), target,
            always(Answer::success({switchTo(position_, target)}))};
  }
  return {
      "Walk to " + nameOf(target), target,
      withFallbacks(position_, openings(position_, {}), Preference::FewestMoves, walkTo(target))};
}

Request CratePlanner::send(Cell piece, Cell target, Preference preference) const {
  if (pieceAt(piece) == Role::Mover) {
    const Moves opening = piece == position_.pusher() ? Moves{} : Moves{switchTo(position_, piece)};
    return {"Walk to " + nameOf(target), target,
            [position = position_, opening, target](Budget& budget, Trace* trace) {
              return planAfter(position, opening, walkTo(target), budget, trace);
            }};
  }
  const auto plan = [delivery = Delivery{piece, target, preference}](const Position& from,
                                                                     Budget& budget, Trace* trace) {
    return planPush(from, delivery, budget, trace);
  };
  const std::string_view verb = position_.level().reversed() ? "Pull" : "Push";
  return {fmt::format("{} {} to {}", verb, nameOf(piece), nameOf(target)), target,
          withFallbacks(position_, openingsToMove(position_, piece), preference, plan)};
}

std::string CratePlanner::nameOf(Cell cell) const {
  return toString(position_.grid().pointOf(cell));
}

}  // namespace nudge::crates
