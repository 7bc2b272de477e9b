#include "crates/assist/surveys.h"

#include <algorithm>

#include "crates/assist/hop_search.h"
#include "crates/plan/push_planner.h"
#include "crates/plan/reach.h"

namespace nudge::crates {
namespace {

constexpr std::chrono::milliseconds kTimeForFarTargets{600};
constexpr std::chrono::milliseconds kTimeForFarSources{1500};
constexpr std::chrono::milliseconds kTimeForOneSource{80};

// Draws the chosen crate to spots that are not lit yet, and the bystanders back to their own.
class RoamingGuide final : public Guide {
 public:
  explicit RoamingGuide(const Site& site)
      : site_(site), anywhere_(site.maze().size()), visits_(site.maze().size()) {}

  bool isLit(Spot spot) const { return visits_[spot] == kLit; }
  void light(Spot spot) { visits_[spot] = kLit; }

  const SpotMap<Distance>& groundFor(CrateIndex crate) const override {
    return site_.isChosen(crate) ? anywhere_ : site_.quest().distances(site_.maze().kinds()[crate]);
  }

  bool admits(const Yard& /*yard*/, const Hop& last) override {
    if (site_.isChosen(last.crate) && visits_[last.to] < kLit - 1) ++visits_[last.to];
    return true;
  }

  int estimate(const Yard& yard) override {
    int total = 0;
    for (const Spot spot : site_.cratesIn(yard)) total += costAt(yard.crateAt(spot), spot);
    return total;
  }

  int change(CrateIndex crate, Spot from, Spot to) const override {
    return costAt(crate, to) - costAt(crate, from);
  }

 private:
  static constexpr int kLit = kMisplaced;

  // A spot that has often come to nothing is hardly more promising than a lit one.
  int costAt(CrateIndex crate, Spot spot) const {
    if (site_.isChosen(crate)) return visits_[spot];
    return site_.isPlaced(crate, spot) ? 0 : kMisplaced;
  }

  const Site& site_;
  SpotMap<Distance> anywhere_;
  SpotMap<int> visits_;
};

// Reports and lights the cells that the crate gets to if just these bystanders may step aside.
void roam(const Position& position, Cell crate, const std::vector<Cell>& bystanders, Others others,
          CellMap<bool>& lit, Budget& budget, const Report& report) {
  const auto site = Site::of(position, Errand::push(crate, crate), Errand::putBack(bystanders),
                             Site::Swaps::Barred);
  if (!site) return;
  const Maze& maze = site->unlocked();
  RoamingGuide guide(*site);
  for (const Spot spot : maze.spots()) {
    if (lit[maze.cellOf(spot)]) guide.light(spot);
  }
  for (const Spot spot : maze.crates()) guide.light(spot);
  const SpotMap<Distance> alone =
      HopFinder(maze).distancesTo(Yard(maze), opposite(site->quest().flow()), site->targets());
  auto unlit = std::ranges::count_if(
      maze.spots(), [&](Spot spot) { return alone[spot] != kTooFar && !guide.isLit(spot); });

  const auto chosen = static_cast<CrateIndex>(maze.crates().size() - 1);
  Budget limited = budget.branch(kTimeForFarTargets);
  HopSearch search(*site, guide);
  while (unlit > 0 && search.advance(limited)) {
    const Yard& yard = search.yard();
    const Spot spot = yard.crates()[chosen];
    const auto isBack = [&](Spot at) { return at == spot || site->isPlaced(yard.crateAt(at), at); };
    if (guide.isLit(spot) || !std::ranges::all_of(site->cratesIn(yard), isBack)) continue;
    guide.light(spot);
    --unlit;
    lit[maze.cellOf(spot)] = true;
    report({maze.cellOf(spot), others});
  }
}

}  // namespace

void findFarTargets(const Position& position, Cell crate, Budget& budget, const Report& report) {
  if (position.anyPusherOnCrate() || !position.level().isInside(crate)) return;
  CellMap<bool> lit(position.grid().cellCount());
  for (const Cell cell : reachOf(position, crate)) lit[cell] = true;
  if (position.hasKeysLeft()) roam(position, crate, {}, Others::Stay, lit, budget, report);
  roam(position, crate, Bystanders::around(position, Errand::push(crate, crate)).movable,
       Others::Return, lit, budget, report);
}

void findSources(const Position& position, Cell target, Others others, Budget& budget,
                 const Report& report) {
  const Grid& grid = position.grid();
  std::vector<Cell> crates;
  for (const Point p : pointsOf(grid.size())) {
    if (position.hasCrate(grid.cellAt(p))) crates.push_back(grid.cellAt(p));
  }
  std::ranges::stable_sort(crates, {}, [&](Cell crate) {
    return stepsBetween(grid.tiling(), grid.pointOf(crate), grid.pointOf(target));
  });

  std::vector<Cell> blocked;
  for (const Cell crate : crates) {
    if (budget.exhausted()) return;
    if (planPush(position, {crate, target}, budget).found()) {
      report({crate, Others::Stay});
    } else if (others != Others::Stay) {
      blocked.push_back(crate);
    }
  }
  Budget limited = budget.branch(kTimeForFarSources);
  const Latitude latitude{.others = Others::Return, .patience = kTimeForOneSource};
  for (const Cell crate : blocked) {
    if (limited.exhausted()) return;
    if (findErrandPlan(position, Errand::push(crate, target), latitude, limited).found())
      report({crate, Others::Return});
  }
}

}  // namespace nudge::crates
