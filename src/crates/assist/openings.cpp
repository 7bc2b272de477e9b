#include "crates/assist/openings.h"

#include "search/budget.h"
#include "search/trace.h"

namespace nudge::crates {
namespace {

Answer bestOf(const Position& position, const std::vector<Moves>& openings, const PlanFrom& plan,
              const PlanOptions& options, Budget& budget, Trace* trace) {
  Answer best = planAfter(position, {}, plan, options, budget, trace);
  if (best.found()) return best;
  const auto rank = [&](const Answer& answer) {
    return std::pair(answer.others,
                     rankOf(after(position, answer.moves).score(), options.preference));
  };
  const Moves* chosen = nullptr;
  for (const Moves& opening : openings) {
    Answer answer = planAfter(position, opening, plan, options, budget, nullptr);
    if (budget.exhausted()) return Answer::gaveUp();
    if (answer.verdict > best.verdict && best.found()) continue;
    if (answer.verdict == Verdict::GaveUp) best = Answer::gaveUp();
    if (!answer.found() || (best.found() && rank(best) <= rank(answer))) continue;
    best = std::move(answer);
    chosen = &opening;
  }
  if (chosen == nullptr || trace == nullptr) return best;
  return planAfter(position, *chosen, plan, options, budget, trace);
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
                 const PlanOptions& options, Budget& budget, Trace* trace) {
  if (trace != nullptr) trace->startAgain();
  if (opening.empty()) return plan(position, options, budget, trace);
  Answer answer = plan(after(position, opening), options, budget, trace);
  if (trace != nullptr) trace->startAfter(opening);
  for (Repetition& repetition : answer.repetitions) {
    repetition.begin += opening.size();
    repetition.end += opening.size();
  }
  if (answer.found()) answer.moves.insert(answer.moves.begin(), opening.begin(), opening.end());
  return answer;
}

Search withOpenings(const Position& position, std::vector<Moves> openings,
                    const PlanOptions& options, PlanFrom plan) {
  return [position, openings = std::move(openings), options, plan = std::move(plan)](Budget& budget,
                                                                                     Trace* trace) {
    PlanOptions each = options;
    each.timeLimit /= openings.size() + 1;
    if (!openings.empty() && options.others != OtherPieces::Stay) {
      each.others = OtherPieces::Stay;
      Answer plain = bestOf(position, openings, plan, each, budget, trace);
      if (plain.found()) return plain;
      each.others = options.others;
    }
    return bestOf(position, openings, plan, each, budget, trace);
  };
}

}  // namespace nudge::crates
