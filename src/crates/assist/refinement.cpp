#include "crates/assist/refinement.h"

#include <algorithm>

#include "crates/state/route.h"

namespace nudge::crates {

Refinement::Refinement(const Subproblem& subproblem, KnownSearch::CarriedOver carriedOver)
    : subproblem_(subproblem), maze_(subproblem.maze()), carriedOver_(carriedOver) {
  for (std::size_t crate = 0; crate < maze_.crates().size(); ++crate) {
    if (!subproblem.isChosen(static_cast<CrateIndex>(crate)))
      absent_.push_back(static_cast<CrateIndex>(crate));
  }
}

Arrangement Refinement::run(Budget& budget) {
  while (!absent_.empty()) {
    if (!search_) search_.emplace(subproblem_, carriedOver_, absent_);
    if (search_->advance(budget)) {
      if (!search_->isSolved()) {
        noteRelays();
        continue;
      }
      std::vector<Run> plan = search_->runs();
      if (!bringBackThoseInTheWayOf(plan)) return {Verdict::Found, std::move(plan)};
    } else if (!search_->triedEverything()) {
      break;
    } else if (relays_.empty()) {
      return {Verdict::Impossible};
    } else {
      for (const Spot home : relays_) bringBack(home);
    }
    relays_.clear();
    search_.reset();
  }
  return {};
}

void Refinement::bringBack(Spot home) {
  std::erase_if(absent_, [&](CrateIndex crate) { return maze_.crates()[crate] == home; });
}

// Returns false if the plan works as it is.
bool Refinement::bringBackThoseInTheWayOf(const std::vector<Run>& plan) {
  const SearchMode mode = subproblem_.problem().mode();
  const std::size_t before = absent_.size();
  SearchState state(maze_, subproblem_.meter());
  state.load(maze_.crates());
  SpotMap<CrateRole> roles(maze_.size());
  for (const Spot spot : maze_.crates()) roles[spot] = CrateRole::Fixed;
  for (const CrateIndex crate : absent_) roles[maze_.crates()[crate]] = CrateRole::InTheWay;
  // The rest of the plan does not count on the crate, so it goes on without.
  const auto clear = [&](Spot spot) {
    if (roles[spot] != CrateRole::InTheWay) return;
    roles[spot] = CrateRole::NoCrate;
    state.move(state.crateAt(spot), Spot::Wall);
    bringBack(spot);
  };
  Spot pusher = maze_.pushers().front();
  const auto walkTo = [&](Spot to) {
    clear(to);
    if (to == pusher) return;
    state.findReachable(pusher);
    std::ranges::for_each(easiestWalk(state, roles, to), clear);
  };
  for (const Run& run : plan) {
    Spot from = maze_.spotOf(run.crate);
    for (const Direction direction : run.pushes) {
      const Spot to = maze_.next(from, direction);
      walkTo(maze_.stance(mode, from, direction));
      pusher = maze_.stance(mode, to, direction);
      clear(to);
      clear(pusher);
      state.move(state.crateAt(from), to);
      roles[to] = std::exchange(roles[from], CrateRole::NoCrate);
      from = to;
    }
  }
  if (maze_.finish() != Spot::Wall) walkTo(maze_.finish());
  return absent_.size() < before;
}

// An absent crate could also take over from the chosen one, or go to the target in its stead.
// Nothing is proved impossible while it has a chance to.
void Refinement::noteRelays() {
  if (subproblem_.targets().empty() || !relays_.empty()) return;
  const SearchState& state = search_->state();
  const auto noteAbsent = [&](auto isMeant) {
    for (const CrateIndex crate : absent_) {
      if (isMeant(maze_.crates()[crate])) relays_.push_back(maze_.crates()[crate]);
    }
  };
  const Spot chosen = state.crates()[subproblem_.firstChosen()];
  if (search_->displaced() == 0 && subproblem_.isPlaced(subproblem_.firstChosen(), chosen)) {
    const Cell target = maze_.cellOf(subproblem_.targets().front());
    noteAbsent([&](Spot home) { return state.hasCrate(home) && leadsTo(home, target); });
  }
  for (const auto& handover : subproblem_.repertoire().handoversOn(maze_.cellOf(chosen)))
    noteAbsent([&](Spot home) { return leadsTo(home, handover.waiting); });
  if (std::ranges::count(relays_, chosen) > 0) relays_ = {chosen};
}

bool Refinement::leadsTo(Spot home, Cell end) {
  const auto [cells, isNew] = cellsLeadingTo_.try_emplace(end);
  if (isNew) cells->second = subproblem_.repertoire().cellsLeadingTo(subproblem_.grid(), {end});
  return cells->second[maze_.cellOf(home)];
}

}  // namespace nudge::crates
