#include "crates/assist/openings.h"

#include "search/budget.h"
#include "search/trace.h"

namespace nudge::crates {
namespace {

Answer bestOf(const Position& position, const std::vector<Moves>& openings, const PlanFrom& plan,
              const Latitude& latitude, Budget& budget, Trace* trace) {
  Answer best = planAfter(position, {}, plan, latitude, budget, trace);
  if (best.found()) return best;
  const auto rank = [&](const Answer& answer) {
    return std::pair(answer.others,
                     rankOf(after(position, answer.moves).score(), latitude.preference));
  };
  const Moves* chosen = nullptr;
  for (const Moves& opening : openings) {
    Answer answer = planAfter(position, opening, plan, latitude, budget, nullptr);
    if (budget.exhausted()) return Answer::gaveUp();
    if (answer.verdict > best.verdict && best.found()) continue;
    if (answer.verdict == Verdict::GaveUp) best = Answer::gaveUp();
    if (!answer.found() || (best.found() && rank(best) <= rank(answer))) continue;
    best = std::move(answer);
    chosen = &opening;
  }
  if (chosen == nullptr || trace == nullptr) return best;
  return planAfter(position, *chosen, plan, latitude, budget, trace);
}

}  // namespace

Move switchTo(const Position& position, Cell pusher) {
  return Step(Step::Kind::Switch, position.pusher(), pusher).move();
}

std::vector<Moves> openingsFor(const Position& position, std::span<const Cell> crates) {
  std::vector<Moves> found;
  for (const Cell pusher : position.idlePushers()) found.push_back({switchTo(position, pusher)});
  if (!position.mayJump()) return found;
  for (const Cell crate : crates) {
    for (const Direction direction : position.grid().directions()) {
      const Step jump(Step::Kind::Jump, position.pusher(), position.grid().next(crate, direction));
      if (!position.objectionTo(jump)) found.push_back({jump.move()});
    }
  }
  return found;
}

Answer planAfter(const Position& position, const Moves& opening, const PlanFrom& plan,
                 const Latitude& latitude, Budget& budget, Trace* trace) {
  if (trace != nullptr) trace->startAgain();
  if (opening.empty()) return plan(position, latitude, budget, trace);
  Answer answer = plan(after(position, opening), latitude, budget, trace);
  if (trace != nullptr) trace->startAfter(opening);
  for (Repetition& repetition : answer.repetitions) {
    repetition.begin += opening.size();
    repetition.end += opening.size();
  }
  if (answer.found()) answer.moves.insert(answer.moves.begin(), opening.begin(), opening.end());
  return answer;
}

Search withOpenings(const Position& position, std::vector<Moves> openings, const Latitude& latitude,
                    PlanFrom plan) {
  return [position, openings = std::move(openings), latitude, plan = std::move(plan)](
             Budget& budget, Trace* trace) {
    Latitude each = latitude;
    each.patience /= openings.size() + 1;
    if (!openings.empty() && latitude.others != Others::Stay) {
      each.others = Others::Stay;
      Answer plain = bestOf(position, openings, plan, each, budget, trace);
      if (plain.found()) return plain;
      each.others = latitude.others;
    }
    return bestOf(position, openings, plan, each, budget, trace);
  };
}

}  // namespace nudge::crates
