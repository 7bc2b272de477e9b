#include "crates/assist/zone_prover.h"

#include <algorithm>

#include "crates/assist/zone.h"

namespace nudge::crates {
namespace {

struct Round {
  std::size_t spots;
  std::size_t mostPositions;
};

constexpr std::array<Round, 7> kRounds{{{12, 2'000},
                                        {16, 10'000},
                                        {21, 50'000},
                                        {26, 50'000},
                                        {32, 50'000},
                                        {42, 80'000},
                                        {Zone::kMostSpots, 120'000}}};
constexpr std::size_t kMostCentres = 64;

}  // namespace

ZoneProver::ZoneProver(const Subproblem& subproblem)
    : subproblem_(subproblem), live_(subproblem.maze().size()), centres_(subproblem.targets()) {
  const Maze& maze = subproblem.maze();
  const SearchProblem& forward = subproblem.problem();
  const SearchProblem backward(maze, opposite(forward.mode()), maze.crates(), subproblem.meter());
  std::vector<Kind> kinds = maze.kinds();
  kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
  for (const Spot spot : maze.spots()) {
    live_[spot] = std::ranges::any_of(kinds, [&](Kind kind) {
      return !forward.isDead(kind, spot) && !backward.isDead(kind, spot);
    });
  }

  if (maze.finish() != Spot::Wall) centres_.push_back(maze.finish());
  const Spot first = subproblem.isChosen(subproblem.firstChosen())
                         ? maze.crates()[subproblem.firstChosen()]
                         : maze.pushers().front();
  SearchState crates = forward.emptyState();
  SearchState empty = crates;
  crates.load(maze.crates());
  empty.measureWalks(first);
  for (const Spot spot : empty.nearestFirst()) {
    if (crates.hasCrate(spot) && centres_.size() < kMostCentres) centres_.push_back(spot);
  }
}

bool ZoneProver::provesImpossible(std::uint64_t work, Budget& budget) {
  const std::uint64_t stopAt = budget.meter().reading() + work;
  SearchState empty = subproblem_.problem().emptyState();
  for (; tried_ < kRounds.size() * centres_.size(); ++tried_) {
    if (budget.meter().reading() >= stopAt || !budget.allowsMore()) break;
    const Round round = kRounds[tried_ / centres_.size()];
    empty.measureWalks(centres_[tried_ % centres_.size()]);
    const Zone zone(subproblem_.maze(),
                    empty.nearestFirst().first(std::min(round.spots, empty.reachableCount())),
                    live_);
    if (zone.search(subproblem_.problem().mode(), round.mostPositions, budget) ==
        Verdict::Impossible)
      return true;
  }
  return false;
}

}  // namespace nudge::crates
