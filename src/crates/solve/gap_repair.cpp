#include "crates/solve/gap_repair.h"

namespace nudge::crates {

std::vector<Spot> cratesAfter(const Maze& maze, SearchMode mode, std::span<const MacroMove> moves) {
  std::vector<Spot> crates = maze.origins(mode);
  for (const MacroMove& move : moves) crates[move.crate] = move.to;
  return crates;
}

// If only the pusher's side or the crates' kinds keep the ends apart, the fault may be anywhere.
std::vector<Spot> GapRepair::gapBetween(const Lines& lines) const {
  const Maze& maze = state_.maze();
  SpotMap<bool> differs(maze.size());
  for (const SearchMode mode : {SearchMode::Push, SearchMode::Pull}) {
    for (const Spot spot : cratesAfter(maze, mode, lines[indexOf(mode)].macros))
      differs[spot] = !differs[spot];
  }
  std::vector<Spot> gap;
  std::ranges::copy_if(maze.spots(), std::back_inserter(gap),
                       [&](Spot spot) { return differs[spot]; });
  return gap.empty() ? maze.goals() : gap;
}

std::optional<GapRepair::Lines> GapRepair::reopen(const Lines& stuck, std::minstd_rand& random) {
  constexpr auto& kRepair = kParameters.repair;
  const std::vector<Spot> gap = gapBetween(stuck);
  failures_ = gap.size() < narrowest_ ? 0 : failures_ + 1;
  if (failures_ > kRepair.mostFailures) return std::nullopt;
  narrowest_ = std::min(narrowest_, gap.size());
  if (gap_.empty() || gap.size() <= gap_.size() + slack_ * (random() % 2))
    std::tie(kept_, gap_) = std::tie(stuck, gap);

  state_.lock(Locks::None);
  state_.clear();
  state_.measureWalks(gap_[random() % gap_.size()]);
  const std::size_t radius = kRepair.leastRadius + random() % kRepair.radii;
  SpotMap<bool> area(state_.maze().size());
  for (const Spot spot : state_.nearestFirst()) {
    area[spot] = state_.stepsTo(spot) <= radius;
    focus_[spot] = state_.stepsTo(spot) <= radius + kRepair.marginOfFocus;
  }
  Lines lines;
  for (const SearchMode mode : {SearchMode::Push, SearchMode::Pull}) {
    // Early pushes there may be what opened the way to all the rest.
    const std::size_t spared = random() % (kept_[indexOf(mode)].macros.size() + 1);
    lines[indexOf(mode)] = without(mode, area, random() % 2 == 0 ? spared : 0);
  }
  return lines;
}

// A crate that has lost a push makes none of its later ones either.
Branch GapRepair::without(SearchMode mode, const SpotMap<bool>& area, std::size_t spared) {
  const Maze& maze = state_.maze();
  const Branch& line = kept_[indexOf(mode)];
  Branch rest{line.pusher};
  if (line.macros.empty()) return rest;
  state_.load(maze.origins(mode), mode == SearchMode::Push ? maze.locks() : Locks::None);
  state_.findReachable(line.pusher);
  std::vector<bool> isHeld(maze.crates().size());
  for (std::size_t index = 0; index < line.macros.size(); ++index) {
    const auto [crate, to, pusher] = line.macros[index];
    const Spot from = state_.crates()[crate];
    bool isPossible = false;
    for (const Direction way : state_.waysToMove(mode, from))
      isPossible |= maze.next(from, way) == to && maze.stance(mode, to, way) == pusher;
    isHeld[crate] = isHeld[crate] || !isPossible || (index >= spared && area[to]);
    if (isHeld[crate]) continue;
    rest.macros.push_back(line.macros[index]);
    state_.move(crate, to);
    state_.findReachable(pusher);
  }
  return rest;
}

}  // namespace nudge::crates
