#include "crates/assist/target_search.h"

#include <algorithm>

#include "crates/assist/known_search.h"
#include "crates/assist/macro_search.h"

namespace nudge::crates {
namespace {

// Parts of the time that a plan may take.
constexpr double kShareForFarTargets = 0.3;
constexpr double kShareForSources = 0.75;  // Once for near ones, once for far.
constexpr int kSourcesInTimeLimit = 25;

// Draws the chosen crate to spots that are not lit yet, and the bystanders back to their own.
class RoamingHeuristic final : public Heuristic {
 public:
  explicit RoamingHeuristic(const Subproblem& subproblem)
      : Heuristic(subproblem),
        anywhere_(subproblem.maze().size()),
        visits_(subproblem.maze().size()) {}

  bool isLit(Spot spot) const { return visits_[spot] == kLit; }
  void light(Spot spot) { visits_[spot] = kLit; }

  const SpotMap<Distance>& allowedSpotsFor(CrateIndex crate) const override {
    return subproblem().isChosen(crate) ? anywhere_ : subproblem().distancesFor(crate);
  }

  bool admits(const SearchState& /*state*/, const MacroMove& last) override {
    if (subproblem().isChosen(last.crate) && visits_[last.to] < kLit - 1) ++visits_[last.to];
    return true;
  }

  // A spot that has often come to nothing is hardly more promising than a lit one.
  int costAt(CrateIndex crate, Spot spot) const override {
    if (subproblem().isChosen(crate)) return visits_[spot];
    return subproblem().isPlaced(crate, spot) ? 0 : kParameters.planner.misplaced;
  }

 private:
  static constexpr int kLit = kParameters.planner.misplaced;

  SpotMap<Distance> anywhere_;
  SpotMap<int> visits_;
};

// Where the one crate stands that does not fill a bystander's cell. Wall if there are more.
Spot targetReachedIn(const SearchState& state, const Subproblem& subproblem,
                     const Position& position, Cell origin) {
  const Maze& maze = subproblem.maze();
  Spot target = Spot::Wall;
  for (const Spot spot : state.crates()) {
    const Cell cell = maze.cellOf(spot);
    const Tag tag = position.crateTag(maze.cellOf(maze.crates()[state.crateAt(spot)]));
    if (cell != origin && position.hasCrate(cell) && position.crateTag(cell) == tag) continue;
    if (target != Spot::Wall) return Spot::Wall;
    target = spot;
  }
  return target;
}

// Reports and lights the cells that the crate gets to if just these bystanders may step aside.
void roam(const Position& position, Cell crate, const Bystanders& bystanders,
          const PlanOptions& options, CellMap<bool>& lit, Budget& budget,
          const ReportTarget& report) {
  const auto subproblem = Subproblem::of(position, MoveTask::push(crate, crate), bystanders,
                                         Subproblem::Swaps::Barred, budget.meter());
  if (!subproblem) return;
  const Maze& maze = subproblem->maze();
  RoamingHeuristic heuristic(*subproblem);
  // The search can end early once it has lit all that there could be.
  SpotMap<Distance> possible = MacroMoveGenerator(maze).distancesTo(
      subproblem->problem().emptyState(), opposite(subproblem->problem().mode()),
      subproblem->targets());
  std::size_t unlit = 0;
  for (const Spot spot : maze.spots()) {
    if (lit[maze.cellOf(spot)] || position.hasCrate(maze.cellOf(spot))) heuristic.light(spot);
    unlit += possible[spot] != kTooFar && !heuristic.isLit(spot) ? 1 : 0;
  }

  Budget limited = budget.branch({.time = kShareForFarTargets * options.timeLimit});
  MacroSearch search(*subproblem, heuristic);
  while (unlit > 0 && search.advance(limited)) {
    const Spot spot = targetReachedIn(search.state(), *subproblem, position, crate);
    if (spot == Spot::Wall || heuristic.isLit(spot)) continue;
    heuristic.light(spot);
    unlit -= possible[spot] != kTooFar ? 1 : 0;
    lit[maze.cellOf(spot)] = true;
    report({maze.cellOf(spot), options.others});
  }
}

// Reports and lights the cells that the crate gets to by known moves. That search seldom runs out
// of positions, so it stops once the latter half of its work has lit nothing.
void roamByKnownMoves(const Position& position, Cell crate, const PlanOptions& options,
                      CellMap<bool>& lit, Budget& budget, const ReportTarget& report) {
  const MoveTask stay = MoveTask::push(crate, crate);
  const Repertoire repertoire(position, *options.known, crate);
  const auto mayRunEndOn = [&](Cell cell) {
    return !lit[cell] && !position.hasCrate(cell) && repertoire.mayRunEndOn(position.level(), cell);
  };
  const Bystanders bystanders = Bystanders::keepingTo(repertoire, position, stay, mayRunEndOn);
  if (bystanders.movable.empty()) return;
  const auto subproblem =
      Subproblem::of(position, stay, bystanders, Subproblem::Swaps::Allowed, budget.meter());
  if (!subproblem) return;

  Budget limited = budget.branch({.time = kShareForFarTargets * options.timeLimit});
  const std::uint64_t stallLimit =
      stallLimitFor(*subproblem, kParameters.knownMoves.workForTargets);
  const std::uint64_t begun = budget.meter().reading();
  std::uint64_t stopAt = begun + stallLimit;
  KnownSearch search(*subproblem, KnownSearch::CarriedOver::OneAtATime);
  while (budget.meter().reading() < stopAt && search.advance(limited)) {
    if (search.displaced() > 1) continue;
    const Spot spot = targetReachedIn(search.state(), *subproblem, position, crate);
    const Cell cell = subproblem->maze().cellOf(spot);
    if (spot == Spot::Wall || lit[cell] || position.hasCrate(cell)) continue;
    const bool cameByRun =
        !subproblem->isChosen(search.state().crateAt(spot)) && spot != search.wentAheadTo();
    if (cameByRun && !mayRunEndOn(cell)) continue;
    lit[cell] = true;
    report({cell, OtherPieces::Known});
    stopAt = 2 * budget.meter().reading() - begun + stallLimit;
  }
}

}  // namespace

void findFarTargets(const Position& position, Cell crate, PlanOptions options, CellMap<bool>& lit,
                    Budget& budget, const ReportTarget& report) {
  if (position.anyPusherOnCrate() || !position.level().isInside(crate)) return;
  if (position.hasKeysLeft())
    roam(position, crate, {}, {.others = OtherPieces::Stay, .timeLimit = options.timeLimit}, lit,
         budget, report);
  if (options.others == OtherPieces::Known)
    return roamByKnownMoves(position, crate, options, lit, budget, report);
  options.others = std::min(options.others, OtherPieces::Return);
  const Bystanders bystanders =
      Bystanders::of(position, MoveTask::push(crate, crate), options.others, options);
  if (!bystanders.movable.empty()) roam(position, crate, bystanders, options, lit, budget, report);
}

void findSources(const Position& position, Cell target, const PlanOptions& options, Budget& budget,
                 const ReportTarget& report) {
  std::vector<Cell> crates = position.cratesInPlay();
  position.grid().sortByNearness(crates, target);
  PlanOptions each = options;
  each.timeLimit /= kSourcesInTimeLimit;
  const auto reportWith = [&](OtherPieces others) {
    each.others = others;
    Budget limited = budget.branch({.time = kShareForSources * options.timeLimit});
    std::erase_if(crates, [&](Cell crate) {
      if (limited.exhausted()) return false;
      const Answer plan = findTaskPlan(position, MoveTask::push(crate, target), each, limited);
      if (plan.found()) report({crate, plan.others});
      return plan.found();
    });
  };
  reportWith(OtherPieces::Stay);
  if (options.others != OtherPieces::Stay)
    reportWith(std::min(options.others, OtherPieces::Return));
}

}  // namespace nudge::crates
