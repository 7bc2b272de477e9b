#include "crates/solve/unpacking_evaluator.h"

#include <algorithm>

#include "crates/state/potential.h"

namespace nudge::crates {
namespace {

// The unpacking's targets that are not packed spots themselves. For the main stock, only those to
// which the most other crates can be brought without crossing the packed spots.
std::vector<Spot> sinksOf(const SearchProblem& unpacking, Sinks which) {
  const Maze& maze = unpacking.maze();
  const std::vector<Spot>& stock = maze.targets(unpacking.mode());
  SearchState packed = unpacking.emptyState();
  packed.load(maze.origins(unpacking.mode()));
  MacroMoveGenerator generator(maze);
  std::vector<Spot> sinks;
  std::ptrdiff_t most = 0;
  for (const Spot spot : stock) {
    if (!packed.isFree(spot)) continue;
    if (which == Sinks::MainStock) {
      const SpotMap<Distance> distances =
          generator.distancesTo(packed, opposite(unpacking.mode()), {&spot, 1});
      const auto feeders =
          std::ranges::count_if(stock, [&](Spot other) { return distances[other] != kTooFar; });
      if (feeders < most) continue;
      if (feeders > most) sinks.clear();
      most = feeders;
    }
    sinks.push_back(spot);
  }
  return sinks;
}

}  // namespace

UnpackingEvaluator::UnpackingEvaluator(const SearchProblem& unpacking, Sinks sinks)
    : problem_(unpacking),
      sinks_(sinks),
      isSink_(unpacking.maze().size()),
      sidesOfPusher_(sidesOfPusher(unpacking.emptyState(), opposite(unpacking.mode()))),
      wasPacked_(unpacking.maze().size()) {
  const Maze& maze = unpacking.maze();
  const std::vector<Spot> spots = sinksOf(unpacking, sinks);
  for (const Spot spot : spots) isSink_[spot] = true;
  for (const Spot spot : maze.origins(unpacking.mode())) wasPacked_[spot] = true;
  toSink_ = MacroMoveGenerator(maze).distancesTo(unpacking.emptyState(), unpacking.mode(), spots);
}

void UnpackingEvaluator::recall(const SearchTree& tree, SearchTree::Index node) {
  if (sinks_ != Sinks::EachOnce) return;
  for (const Spot spot : used_) isSink_[spot] = true;
  used_.clear();
  for (; tree[node].parent != SearchTree::kNone; node = tree[node].parent) {
    const MacroMove& macro = tree[node].macro;
    if (tree.cratesOf(node)[macro.crate] == Spot::Wall)
      isSink_[used_.emplace_back(macro.to)] = false;
  }
}

Features UnpackingEvaluator::evaluate(const SearchState& state) {
  now_ = {};
  for (const Spot spot : state.crates()) {
    if (spot != Spot::Wall) count(now_, state.kindAt(spot), spot, 1);
  }
  return now_;
}

Features UnpackingEvaluator::evaluateAfter(const SearchState& state, CrateIndex crate, Spot to) {
  const Kind kind = problem_.maze().kinds()[crate];
  Features then = now_;
  count(then, kind, state.crates()[crate], -1);
  if (to != Spot::Wall) count(then, kind, to, 1);
  return then;
}

// A plan must not begin a crate's way from a side on which the pusher cannot be.
bool UnpackingEvaluator::sinks(const MacroMove& macro) const {
  const Maze& maze = problem_.maze();
  const auto hasPusher = [&](Spot side) { return side == macro.pusher; };
  return isSink_[macro.to] && problem_.accepts(macro.to, maze.kinds()[macro.crate]) &&
         !(maze.waysTo(macro.to, hasPusher) & sidesOfPusher_[macro.to]).empty();
}

// A crate may stay only where one starts out packed.
void UnpackingEvaluator::count(Features& features, Kind kind, Spot spot, int sign) const {
  if (wasPacked_[spot] && problem_.accepts(spot, kind)) return;
  features.stepsToDo += sign;
  features.onOrigins += wasPacked_[spot] ? sign : 0;
  features.distance += toSink_[spot] == kTooFar ? 0 : sign * toSink_[spot];
}

}  // namespace nudge::crates
