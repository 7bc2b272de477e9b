#include "crates/assist/known_plan.h"

#include "base/changed.h"
#include "crates/assist/refinement.h"

namespace nudge::crates {
namespace {

using CarriedOver = KnownSearch::CarriedOver;

// The search with every crate is the quicker to find a plan, and the refinement to refuse one, so
// they take turns. They give up after `stallLimit` units of work in which the first got no nearer.
Arrangement searchAndRefine(const Subproblem& subproblem, CarriedOver carriedOver,
                            std::uint64_t stallLimit, Budget& budget) {
  constexpr std::uint64_t kTurn = kParameters.knownMoves.turn;
  KnownSearch search(subproblem, carriedOver);
  std::optional<Refinement> refinement;
  int remoteness = INT32_MAX;
  for (std::uint64_t stopAt = UINT64_MAX;
       budget.meter().reading() < stopAt && !budget.exhausted();) {
    Budget turn = budget.branch({.work = kTurn});
    while (search.advance(turn)) {
      if (search.isSolved()) return {Verdict::Found, search.runs()};
    }
    if (search.triedEverything()) return {Verdict::Impossible};
    if (!turn.exhausted()) break;  // It is out of memory.
    if (changed(remoteness, search.leastRemoteness()))
      stopAt = budget.meter().reading() + stallLimit;
    if (subproblem.maze().hasLocks()) continue;
    if (!refinement) refinement.emplace(subproblem, carriedOver);
    Budget otherTurn = budget.branch({.work = kTurn});
    if (Arrangement refined = refinement->run(otherTurn); refined.verdict != Verdict::GaveUp)
      return refined;
  }
  return {};
}

}  // namespace

Arrangement arrangeByKnownMoves(const Subproblem& subproblem, Budget& budget) {
  constexpr auto kStallLimits = kParameters.knownMoves.stallLimits;
  const auto search = [&](CarriedOver carriedOver, std::uint64_t stallLimit) {
    return searchAndRefine(subproblem, carriedOver, stallLimitFor(subproblem, stallLimit), budget);
  };
  if (!subproblem.repertoire().hasAnyCarriedOver())
    return search(CarriedOver::LeftOut, kStallLimits.withNoneToCarry);
  Arrangement found = search(CarriedOver::Mixed, kStallLimits.mixed);
  if (found.verdict == Verdict::GaveUp)
    found = search(CarriedOver::OneAtATime, kStallLimits.oneAtATime);
  if (found.verdict != Verdict::GaveUp) return found;
  // What the player has made at this very place must not be lost among all the other places.
  found = search(CarriedOver::LeftOut, kStallLimits.leftOut);
  return found.verdict == Verdict::Found ? found : Arrangement();
}

}  // namespace nudge::crates
