#include "crates/optimise/vicinity_search.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "search/branch.h"

namespace nudge::crates {
namespace {

// With a vicinity's limit on nodes, these keep a search within some 300 MB.
constexpr std::size_t kMostAllowed = 2'500'000;
constexpr std::size_t kMostBytesOfCrates = 60'000'000;

}  // namespace

VicinitySearch::VicinitySearch(const Maze& maze, Metric metric, std::size_t mostPositions,
                               WorkMeter& meter)
    : maze_(maze),
      metric_(metric),
      positionsLeft_(mostPositions),
      problem_(maze, SearchMode::Push, meter),
      freezer_(problem_),
      generator_(maze),
      state_(maze, meter),
      nearest_(maze.size()) {}

VicinitySearch::LastPush VicinitySearch::lastPushAt(const Stretch& stretch,
                                                    std::uint32_t node) const {
  return node == 0 ? stretch.before : lastPushAfter(nodes_[node].push);
}

std::uint32_t VicinitySearch::boxCountOf(Push push, LastPush last) const {
  const bool turns = push.direction != last.direction;
  return countsBoxes() && (push.from != last.crate || (metric_ == Metric::BoxLines && turns));
}

// The state's walks have to be measured, unless the stretch ends the solution.
VicinitySearch::Cost VicinitySearch::costOfLeaving(const Stretch& stretch, LastPush last) const {
  return {{stretch.endStance == Spot::Wall ? 0 : state_.stepsTo(stretch.endStance), 0},
          stretch.next ? boxCountOf(*stretch.next, last) : 0};
}

std::uint64_t VicinitySearch::keyOf(LastPush last) const {
  // The last push counts as one more piece, of a kind that no crate has.
  const auto lastPush = static_cast<Kind>(maze_.kindLimit() + indexOf(last.direction));
  return state_.cratesKey() ^ zobristKey(Kind::None, last.pusher) ^
         (countsBoxes() ? zobristKey(lastPush, last.crate) : 0);
}

std::uint64_t VicinitySearch::rank(Cost cost) const {
  if (countsBoxes()) return std::uint64_t{cost.boxCount} << 32 | cost.score.moves;
  return rankOf(cost.score,
                metric_ == Metric::MoveCount ? Preference::FewestMoves : Preference::FewestPushes);
}

// Leaves the state at the stretch's end.
VicinitySearch::Stretch VicinitySearch::measure(const Pushes& pushes, std::size_t begin,
                                                std::size_t end) {
  state_.load(maze_.crates());
  Stretch stretch{.before = begin == 0 ? LastPush{maze_.pushers().front()}
                                       : lastPushAfter(pushes[begin - 1])};
  for (const Push push : std::span(pushes).first(begin))
    state_.move(state_.crateAt(push.from), maze_.next(push.from, push.direction));
  stretch.crates = state_.crates();

  LastPush last = stretch.before;
  for (const Push& push : std::span(pushes).subspan(begin, end - begin)) {
    const CrateIndex crate = state_.crateAt(push.from);
    if (std::ranges::find(stretch.moving, crate) == stretch.moving.end())
      stretch.moving.push_back(crate);
    const auto steps =
        static_cast<std::uint32_t>(playPushes(state_, last.pusher, {&push, 1}).size());
    stretch.cost = stretch.cost + Cost{{steps, 1}, boxCountOf(push, last)};
    last = lastPushAfter(push);
  }
  stretch.endKey = state_.cratesKey();
  stretch.endStance = maze_.finish();
  if (end < pushes.size()) {
    stretch.next = pushes[end];
    stretch.endStance = maze_.stance(SearchMode::Push, pushes[end].from, pushes[end].direction);
  }
  if (stretch.endStance != Spot::Wall) state_.measureWalks(last.pusher);
  stretch.cost = stretch.cost + costOfLeaving(stretch, last);
  return stretch;
}

void VicinitySearch::estimateFrom(const Stretch& stretch) {
  std::vector<Spot> ends;
  for (const CrateIndex crate : stretch.moving) {
    ends.push_back(state_.crates()[crate]);
    state_.move(crate, Spot::Wall);
  }
  distances_ = generator_.distancesTo(state_, SearchMode::Push, ends);
}

const std::vector<Spot>& VicinitySearch::nearestTo(Spot spot) {
  constexpr std::size_t kMostNearest = 200;
  if (nearest_[spot].empty()) {
    SearchState empty = problem_.emptyState();
    empty.measureWalks(spot);
    const auto reached =
        empty.nearestFirst().subspan(1, std::min(kMostNearest, empty.reachableCount() - 1));
    nearest_[spot].assign(reached.begin(), reached.end());
  }
  return nearest_[spot];
}

// `used` has a bit for each entry of the vicinity that a crate has taken.
void VicinitySearch::allowAround(std::uint64_t key, std::span<const CrateIndex> crates,
                                 std::span<const std::size_t> vicinity, unsigned used) {
  allowed_.insert(key, 0);
  if (static_cast<std::size_t>(std::popcount(used)) == vicinity.size()) return;
  for (std::size_t i = 0; i < crates.size() && allowed_.size() < kMostAllowed; ++i) {
    const Kind kind = maze_.kinds()[crates[i]];
    const Spot from = state_.crates()[crates[i]];
    std::size_t taken = 0;
    for (const Spot to : nearestTo(from)) {
      if (distances_[to] == kTooFar) continue;
      // The narrowest entry that reaches this far, which leaves the wider ones to other crates.
      std::size_t entry = vicinity.size();
      while (entry > 0 && ((used >> (entry - 1) & 1) != 0 || vicinity[entry - 1] <= taken)) --entry;
      if (entry == 0) break;
      ++taken;
      if (state_.isFree(to))
        allowAround(key ^ zobristKey(kind, from) ^ zobristKey(kind, to), crates.subspan(i + 1),
                    vicinity, used | 1U << (entry - 1));
    }
  }
}

bool VicinitySearch::allowVicinity(const Stretch& stretch, std::span<const Push> pushes,
                                   const Vicinity& vicinity, Budget& budget) {
  allowed_.clear();
  state_.load(stretch.crates);
  for (const Push push : pushes) {
    state_.move(state_.crateAt(push.from), maze_.next(push.from, push.direction));
    allowAround(state_.cratesKey(), stretch.moving, vicinity.crates, 0);
    if (allowed_.size() >= kMostAllowed || budget.exhausted()) return false;
  }
  return true;
}

void VicinitySearch::expand(const Stretch& stretch, std::uint32_t index, bool restricted) {
  std::uint32_t distance = 0;
  std::uint32_t misplaced = 0;
  for (const CrateIndex crate : stretch.moving) {
    distance += distances_[state_.crates()[crate]];
    misplaced += distances_[state_.crates()[crate]] > 0;
  }
  const LastPush last = lastPushAt(stretch, index);
  struct Option {
    CrateIndex crate;
    Push push;
    Cost cost;
  };
  std::vector<Option> options;
  for (const CrateIndex crate : stretch.moving) {
    const Spot from = state_.crates()[crate];
    for (const Direction direction : state_.waysToMove(SearchMode::Push, from)) {
      if (distances_[maze_.next(from, direction)] == kTooFar) continue;
      const Push push{from, direction};
      const std::uint32_t walk = state_.stepsTo(maze_.stance(SearchMode::Push, from, direction));
      options.push_back(
          {crate, push, nodes_[index].cost + Cost{{walk + 1, 1}, boxCountOf(push, last)}});
    }
  }

  for (const auto& [crate, push, cost] : options) {
    const Spot to = maze_.next(push.from, push.direction);
    const std::uint32_t left = distance + distances_[to] - distances_[push.from];
    // Each other crate that is out of place takes at least one more box line and box change.
    const std::uint32_t others = misplaced - (distances_[push.from] > 0);
    const std::uint64_t priority = rank(cost + Cost{{left, left}, others});
    if (priority >= toBeat_) continue;
    state_.move(crate, to);
    if ((!restricted || allowed_.find(state_.cratesKey())) && !freezer_.loses(state_, to)) {
      const auto next = static_cast<std::uint32_t>(nodes_.size());
      const auto [known, isNew] = best_.insert(keyOf(lastPushAfter(push)), next);
      if (isNew || rank(cost) < rank(nodes_[known].cost)) {
        known = next;
        nodes_.push_back({cost, index, push});
        movingCrates_.addSome(state_.crates(), stretch.moving);
        queue_.emplace(priority, next);
      }
    }
    state_.move(crate, push.from);
  }
}

// A* over the positions just after a push.
std::optional<std::uint32_t> VicinitySearch::search(const Stretch& stretch, bool restricted,
                                                    std::size_t mostNodes, Budget& budget) {
  best_.clear();
  queue_ = {};
  nodes_.assign(1, {});
  movingCrates_ = PositionPool(stretch.moving.size());
  movingCrates_.addSome(stretch.crates, stretch.moving);
  queue_.emplace(0, 0);
  toBeat_ = rank(stretch.cost);
  completed_ = false;

  std::optional<std::uint32_t> found;
  std::vector<Spot> crates = stretch.crates;
  while (!queue_.empty() && queue_.top().first < toBeat_) {
    if (nodes_.size() > mostNodes || movingCrates_.bytes() > kMostBytesOfCrates ||
        positionsLeft_ == 0 || !budget.spend(maze_.size()))
      return found;
    --positionsLeft_;
    const std::uint32_t index = queue_.top().second;
    queue_.pop();
    const std::span<const Spot> moving = movingCrates_[index];
    for (std::size_t i = 0; i < moving.size(); ++i) crates[stretch.moving[i]] = moving[i];
    state_.load(crates);
    const LastPush last = lastPushAt(stretch, index);
    if (index != 0 && best_.find(keyOf(last)) != index) continue;
    state_.measureWalks(last.pusher);

    // The last stretch of all cannot do without a push, or a level that starts solved would lose
    // them all.
    if (state_.cratesKey() == stretch.endKey && (stretch.next || index != 0) &&
        (stretch.endStance == Spot::Wall || state_.reaches(stretch.endStance))) {
      const std::uint64_t total = rank(nodes_[index].cost + costOfLeaving(stretch, last));
      if (total < toBeat_) found = index;
      toBeat_ = std::min(toBeat_, total);
    }
    expand(stretch, index, restricted);
  }
  completed_ = true;
  return found;
}

bool VicinitySearch::improve(Pushes& pushes, std::size_t begin, std::size_t end,
                             const Vicinity& vicinity, Budget& budget) {
  const bool unrestricted = vicinity.crates.empty() && end - begin == pushes.size();
  Stretch stretch = measure(pushes, begin, end);
  if (unrestricted) {
    stretch.moving.resize(stretch.crates.size());
    std::iota(stretch.moving.begin(), stretch.moving.end(), 0);
  }
  estimateFrom(stretch);
  if (!vicinity.crates.empty() &&
      !allowVicinity(stretch, std::span(pushes).subspan(begin, end - begin), vicinity, budget))
    return false;
  const auto found = search(stretch, !vicinity.crates.empty(), vicinity.mostNodes, budget);
  provedBest_ = unrestricted && completed_;
  if (!found) return false;

  Pushes better;
  for (const std::uint32_t at : branchOf(nodes_, *found)) better.push_back(nodes_[at].push);
  const auto place = pushes.erase(pushes.begin() + static_cast<std::ptrdiff_t>(begin),
                                  pushes.begin() + static_cast<std::ptrdiff_t>(end));
  pushes.insert(place, better.begin(), better.end());
  return true;
}

}  // namespace nudge::crates
