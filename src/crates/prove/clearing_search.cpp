#include "crates/prove/clearing_search.h"

namespace nudge::crates {

ClearingSearch::ClearingSearch(const SearchProblem& problem, const Potential& potential,
                               const SpotMap<Ways>& charged)
    : problem_(problem),
      maze_(problem.maze()),
      state_(problem.emptyState()),
      generator_(maze_),
      lister_(problem),
      detector_(problem),
      pool_(maze_.crates().size()) {
  for (std::size_t number = 1; number < maze_.kindLimit(); ++number) {
    const auto kind = static_cast<Kind>(number);
    SpotMap<Wastes>& table = wastes_.emplace_back(maze_.size());
    SpotMap<Ways>& free = freeWays_.emplace_back(maze_.size());
    for (const Spot spot : maze_.spots()) {
      table[spot].fill(kHopeless);
      for (const Direction way :
           state_.waysWithRoom(problem.mode(), spot) & problem.liveWays(kind, spot)) {
        const Push push = problem.mode() == SearchMode::Push
                              ? Push{spot, way}
                              : Push{maze_.next(spot, way), opposite(way)};
        const std::optional<int> waste = potential.wasteOf(kind, push);
        if (!waste) continue;
        const int charge =
            charged[push.from].has(push.direction) ? std::min(*waste, kHopeless - 1) : 0;
        table[spot][indexOf(way)] = static_cast<std::uint8_t>(charge);
        if (charge == 0) free[spot] |= Ways(way);
      }
    }
  }
  const std::vector<Spot>& crates = maze_.origins(problem.mode());
  const PositionPool::Index root = pool_.add(crates);
  for (const Spot pusher : problem.startingPushers()) enqueue(0, 0, {root, {0, crates[0], pusher}});
}

std::size_t ClearingSearch::bytes() const {
  return pool_.bytes() + seen_.bytesWhileGrowing() + 3 * queued_ * sizeof(Waiting) +
         detector_.bytes();
}

void ClearingSearch::enqueue(std::size_t waste, std::size_t misplaced, const Waiting& waiting) {
  if (waste >= queue_.size())
    queue_.resize(waste + 1, std::vector<std::vector<Waiting>>(maze_.crates().size() + 1));
  queue_[waste][misplaced].push_back(waiting);
  ++queued_;
}

void ClearingSearch::run(int enough, std::size_t bytes, Budget& budget) {
  while (!isDone_ && leastWaste() < enough && this->bytes() <= bytes && budget.allowsMore()) {
    isDone_ = waste_ >= queue_.size();
    if (isDone_) return;
    const auto waiting =
        std::ranges::find_if(queue_[waste_], [](auto& all) { return !all.empty(); });
    if (waiting == queue_[waste_].end()) {
      queue_[waste_++] = {};
      continue;
    }
    const Waiting next = waiting->back();
    waiting->pop_back();
    --queued_;
    visit(next);
  }
}

void ClearingSearch::visit(const Waiting& next) {
  const auto [moved, to, pusher] = next.push;
  state_.load(pool_[next.crates]);
  state_.move(moved, to);
  state_.meter().charge(kParameters.cost.tableLookups);
  if (to != Spot::Wall && detector_.losesAtOnce(state_, to)) return;
  state_.findReachable(pusher);
  const std::uint64_t key = state_.key();
  if (!seen_.insert(key, 0).second) return;
  if (to != Spot::Wall && detector_.afterMoving(state_, to, kParameters.corralPositions.forSolver))
    return;
  const std::size_t misplaced = problem_.removeDeliverable(
      state_, generator_, [this](Kind kind) -> auto& { return freeWays_[indexOf(kind) - 1]; },
      [] { return true; });
  isDone_ = misplaced == 0;
  if (state_.key() != key && !seen_.insert(state_.key(), 0).second) return;

  const PositionPool::Index crates = pool_.add(state_.crates());
  for (const auto& [crate, ways] : lister_.movableCrates(state_)) {
    const Spot from = state_.crates()[crate];
    for (const Direction way : ways) {
      const std::uint8_t waste = wastes_[indexOf(maze_.kinds()[crate]) - 1][from][indexOf(way)];
      const Spot onto = maze_.next(from, way);
      if (waste != kHopeless)
        enqueue(waste_ + waste, misplaced,
                {crates, {crate, onto, maze_.stance(problem_.mode(), onto, way)}});
    }
  }
}

}  // namespace nudge::crates
