#pragma once

#include <queue>

#include "crates/deadlock/freezing.h"
#include "crates/state/position_pool.h"
#include "puzzle/metrics.h"
#include "search/budget.h"
#include "search/key_table.h"

namespace nudge::crates {

// How far positions may differ from those of a solution: each entry lets one more crate stand on
// any of that many spots nearest to where it does.
struct Vicinity {
  std::vector<std::size_t> crates;  // Empty for no restriction at all.
  std::size_t mostNodes = 2'500'000;
};

// Vicinity search: looks for a cheaper way through a stretch of a solution, moving only the crates
// that it moves.
class VicinitySearch {
 public:
  VicinitySearch(const Maze& maze, Metric metric, std::size_t mostPositions, WorkMeter& meter);

  // Replaces the pushes from `begin` up to `end` if it finds better, and says whether it did.
  bool improve(Pushes& pushes, std::size_t begin, std::size_t end, const Vicinity& vicinity,
               Budget& budget);
  // Whether a search without any restriction has come to its end.
  bool provedBest() const { return provedBest_; }
  // Whether the budget or the positions that it may look at, over all its searches, have run out.
  bool mustStop(const Budget& budget) const { return positionsLeft_ == 0 || budget.exhausted(); }

 private:
  struct Cost {
    Score score;
    std::uint32_t boxCount = 0;  // Box lines or box changes, if the metric is one of those.

    Cost operator+(Cost other) const { return {score + other.score, boxCount + other.boxCount}; }
  };

  // What the cost of the next push depends on, apart from the crates.
  struct LastPush {
    Spot pusher = Spot::Wall;
    Spot crate = Spot::Wall;  // Wall before the first push.
    Direction direction{};
  };

  struct Node {
    Cost cost;
    std::uint32_t parent;
    Push push;
  };
  using Queued = std::pair<std::uint64_t, std::uint32_t>;

  struct Stretch {
    std::vector<Spot> crates;  // At its start.
    LastPush before;
    std::vector<CrateIndex> moving;
    std::uint64_t endKey = 0;
    std::optional<Push> next;     // The push after it.
    Spot endStance = Spot::Wall;  // Where the pusher has to get to afterwards, if anywhere.
    Cost cost;
  };

  Stretch measure(const Pushes& pushes, std::size_t begin, std::size_t end);
  void estimateFrom(const Stretch& stretch);
  bool allowVicinity(const Stretch& stretch, std::span<const Push> pushes, const Vicinity& vicinity,
                     Budget& budget);
  void allowAround(std::uint64_t key, std::span<const CrateIndex> crates,
                   std::span<const std::size_t> vicinity, unsigned used);
  const std::vector<Spot>& nearestTo(Spot spot);
  std::optional<std::uint32_t> search(const Stretch& stretch, bool restricted,
                                      std::size_t mostNodes, Budget& budget);
  void expand(const Stretch& stretch, std::uint32_t index, bool restricted);

  bool countsBoxes() const { return metric_ > Metric::PushCount; }
  LastPush lastPushAfter(Push push) const {
    return {push.from, maze_.next(push.from, push.direction), push.direction};
  }
  LastPush lastPushAt(const Stretch& stretch, std::uint32_t node) const;
  std::uint32_t boxCountOf(Push push, LastPush last) const;
  Cost costOfLeaving(const Stretch& stretch, LastPush last) const;
  std::uint64_t keyOf(LastPush last) const;
  std::uint64_t rank(Cost cost) const;

  const Maze& maze_;
  Metric metric_;
  std::size_t positionsLeft_;
  SearchProblem problem_;
  FreezeFinder freezer_;
  MacroMoveGenerator generator_;
  SearchState state_;
  SpotMap<std::vector<Spot>> nearest_;
  SpotMap<Distance> distances_;  // To where the moving crates end.
  KeyTable allowed_;
  KeyTable best_;
  std::deque<Node> nodes_;
  PositionPool movingCrates_;
  std::priority_queue<Queued, std::vector<Queued>, std::greater<>> queue_;
  std::uint64_t toBeat_ = 0;
  bool completed_ = false;
  bool provedBest_ = false;
};

}  // namespace nudge::crates
