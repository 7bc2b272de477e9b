#pragma once

#include <map>

#include "crates/assist/arrange.h"
#include "crates/assist/known_search.h"

namespace nudge::crates {

// To refuse a request, a KnownSearch has to try every position, and bystanders that have nothing to
// do with it multiply those. So this begins with them all taken off the board, and brings back only
// those that turn out to matter: counterexample-guided abstraction refinement.
class Refinement {
 public:
  // The subproblem has no locks.
  Refinement(const Subproblem& subproblem, KnownSearch::CarriedOver carriedOver);

  // GaveUp if the budget ends first, and then another call goes on. Also once every crate is back.
  Arrangement run(Budget& budget);

 private:
  void bringBack(Spot home);
  bool bringBackThoseInTheWayOf(const std::vector<Run>& plan);
  void noteRelays();
  bool leadsTo(Spot home, Cell end);

  const Subproblem& subproblem_;
  const Maze& maze_;
  KnownSearch::CarriedOver carriedOver_;
  std::vector<CrateIndex> absent_;
  std::optional<KnownSearch> search_;
  std::vector<Spot> relays_;  // The homes of absent crates that could take part in a relay.
  std::map<Cell, CellMap<bool>> cellsLeadingTo_;
};

}  // namespace nudge::crates
