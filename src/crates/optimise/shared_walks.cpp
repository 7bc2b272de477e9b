#include "crates/optimise/shared_walks.h"

namespace nudge::crates {

SharedWalks::SharedWalks(const Maze& maze, WorkMeter& meter)
    : maze_(maze), meter_(meter), visits_(maze.size()), queue_(maze.size() + 1) {}

void SharedWalks::forget() {
  layouts_.clearKeepingRoom();
  lightest_.clear();
  if (walk_ < UINT32_MAX / 2) return;
  visits_ = SpotMap<Visit>(maze_.size());
  walk_ = 0;
}

void SharedWalks::spread(const SearchState& state, std::uint64_t layout, Spot pusher, int weight,
                         const SpotMap<Distance>& onward, int longest) {
  const auto [number, isNew] = layouts_.insert(layout, static_cast<std::uint32_t>(layouts_.size()));
  if (isNew) lightest_.resize(lightest_.size() + maze_.size(), INT16_MAX);
  Weight* const lightest = &lightest_[number * maze_.size()];
  const std::uint32_t walk = ++walk_;
  visits_[pusher] = {walk, 0};
  queue_[0] = pusher;
  const auto weightAfter = [weight](std::uint32_t steps) {
    return static_cast<Weight>(
        std::clamp<int>(weight + Guide::kStep * static_cast<int>(steps), INT16_MIN, INT16_MAX - 1));
  };
  lightest[indexOf(pusher)] = std::min(lightest[indexOf(pusher)], weightAfter(0));
  std::size_t tail = 1;
  withWayCount(maze_, [&](auto ways) {
    for (std::size_t head = 0; head < tail; ++head) {
      const Spot spot = queue_[head];
      const std::uint32_t steps = visits_[spot].steps + 1;
      const Weight there = weightAfter(steps);
      const int left = longest - static_cast<int>(steps);
      for (std::size_t way = 0; way < ways(); ++way) {
        const Spot next = maze_.next(spot, kDirections[way]);
        // Without a branch, as no processor could predict it.
        const bool enters =
            state.isFree(next) & (there < lightest[indexOf(next)]) & (onward[next] <= left);
        const Spot entered = enters ? next : Spot::Wall;
        lightest[indexOf(entered)] = there;
        visits_[entered] = {walk, steps};
        queue_[tail] = next;
        tail += enters ? 1 : 0;
      }
    }
  });
  visits_[Spot::Wall] = {};
  meter_.charge(kParameters.cost.beamWalk.of(tail));
}

}  // namespace nudge::crates
