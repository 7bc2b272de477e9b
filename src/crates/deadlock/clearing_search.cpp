#include "crates/deadlock/clearing_search.h"

namespace nudge::crates {

void ClearingSearch::charge(const Potential& potential, const SpotMap<Ways>& charged) {
  for (std::size_t number = 1; number < maze_.kindLimit(); ++number) {
    const auto kind = static_cast<Kind>(number);
    auto& [wastes, free] = charges_.emplace_back(
        Charges{decltype(Charges::wastes)(maze_.size()), SpotMap<Ways>(maze_.size())});
    for (const Spot spot : maze_.spots()) {
      for (const Direction way : state_.waysWithRoom(mode(), spot)) {
        const Push push = mode() == SearchMode::Push ? Push{spot, way}
                                                     : Push{maze_.next(spot, way), opposite(way)};
        const std::optional<int> waste = potential.wasteOf(kind, push);
        const int most = charged[push.from].has(push.direction) ? kHopeless - 1 : 0;
        wastes[spot][indexOf(way)] =
            waste ? static_cast<std::uint8_t>(std::min(*waste, most)) : kHopeless;
        if (wastes[spot][indexOf(way)] == 0)
          free[spot] |= Ways(way) & problem_.liveWays(kind, spot);
      }
    }
  }
}

void ClearingSearch::startFrom(std::span<const Spot> crates, std::span<const Spot> pushers) {
  queue_.clear();
  pool_.clear();
  seen_.clear();
  waste_ = queued_ = 0;
  fewest_ = SIZE_MAX;
  status_ = Status::Searching;
  pool_.add(crates);
  cameBy_.assign(1, {});
  for (const Spot pusher : pushers) enqueue(0, 0, {kStart, {0, crates[0], pusher}});
}

std::size_t ClearingSearch::bytes() const {
  return pool_.bytes() + seen_.bytesWhileGrowing() +
         (3 * queued_ + cameBy_.size()) * sizeof(Waiting);
}

Pushes ClearingSearch::pushesMade() const {
  Pushes pushes;
  for (Waiting step = cameBy_.back(); step.crates != kStart; step = cameBy_[step.crates]) {
    Spot from = pool_[step.crates][step.push.crate];
    Spot to = step.push.to;
    if (mode() == SearchMode::Pull) std::swap(from, to);
    for (const Direction way : maze_.waysTo(from, [&](Spot spot) { return spot == to; }))
      pushes.push_back({from, way});
  }
  return pushes;
}

void ClearingSearch::enqueue(std::size_t waste, std::size_t misplaced, const Waiting& waiting) {
  if (waste >= queue_.size()) queue_.resize(waste + 1);
  if (misplaced >= queue_[waste].size()) queue_[waste].resize(misplaced + 1);
  queue_[waste][misplaced].push_back(waiting);
  ++queued_;
}

void ClearingSearch::advance(std::uint64_t stopAt) {
  const auto waiting = std::ranges::find_if(queue_[waste_], [](auto& all) { return !all.empty(); });
  if (waiting == queue_[waste_].end()) {
    queue_[waste_++] = {};
    if (queued_ == 0) status_ = Status::Stuck;
    return;
  }
  const Waiting next = waiting->back();
  waiting->pop_back();
  --queued_;
  visit(next, stopAt);
}

void ClearingSearch::visit(const Waiting& next, std::uint64_t stopAt) {
  const auto [moved, to, pusher] = next.push;
  state_.load(pool_[next.crates]);
  state_.move(moved, to);
  state_.meter().charge(kParameters.cost.loadedPosition.of(maze_.crates().size()));
  if (next.crates != kStart && detector_.losesAtOnce(state_, to)) return;
  state_.findReachable(pusher);
  const std::uint64_t key = state_.key();
  if (!seen_.insert(key, 0).second) return;
  if (next.crates != kStart && detector_.afterMoving(state_, to, corralPositions_)) return;
  const std::size_t misplaced = removeDeliverable(stopAt);
  if (state_.key() != key && !seen_.insert(state_.key(), 0).second) return;
  if (misplaced == 0) status_ = Status::Cleared;
  if (misplaced < fewest_)
    std::tie(fewest_, furthest_, keyOfFurthest_) =
        std::tuple(misplaced, state_.crates(), state_.key());

  const PositionPool::Index crates = pool_.add(state_.crates());
  cameBy_.push_back(next);
  for (const auto& [crate, ways] : lister_.movableCrates(state_)) {
    const Spot from = state_.crates()[crate];
    for (const Direction way : ways) {
      const std::uint8_t waste =
          charges_.empty() ? 0
                           : charges_[indexOf(maze_.kinds()[crate]) - 1].wastes[from][indexOf(way)];
      const Spot onto = maze_.next(from, way);
      if (waste != kHopeless)
        enqueue(waste_ + waste, misplaced,
                {crates, {crate, onto, maze_.stance(mode(), onto, way)}});
    }
  }
}

// Leaves the state explored, and returns how many crates are still off their targets.
std::size_t ClearingSearch::removeDeliverable(std::uint64_t stopAt) {
  const std::size_t count = state_.crates().size();
  for (std::size_t index = 0, stayed = 0; stayed < count && state_.meter().reading() <= stopAt;
       ++stayed) {
    const auto crate = static_cast<CrateIndex>(index++ % count);
    const Kind kind = maze_.kinds()[crate];
    const Spot spot = state_.crates()[crate];
    const SpotMap<Ways>& free =
        charges_.empty() ? problem_.liveWays(kind) : charges_[indexOf(kind) - 1].freeWays;
    const Ways ways = state_.waysToMove(mode(), spot) & free[spot];
    const auto isEnd = [&](const auto& end) { return problem_.accepts(end.spot, kind); };
    if (ways.empty() ||
        std::ranges::none_of(generator_.destinations(state_, mode(), crate, ways, free), isEnd))
      continue;
    state_.move(crate, Spot::Wall);
    state_.findReachable(state_.normalisedPusher());
    stayed = 0;
  }
  return std::ranges::count_if(state_.crates(), [&](Spot spot) {
    return spot != Spot::Wall && !problem_.accepts(spot, state_.kindAt(spot));
  });
}

}  // namespace nudge::crates
