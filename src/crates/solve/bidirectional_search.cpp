#include "crates/solve/bidirectional_search.h"

namespace nudge::crates {

BidirectionalSearch::BidirectionalSearch(const SearchProblem& forward,
                                         const SearchProblem& backward, Frontiers& frontiers)
    : frontiers_(frontiers), state_(forward.emptyState()), forward_(forward), backward_(backward) {
  for (Side* side : {&forward_, &backward_}) {
    frontiers.addRoots(side->tree, side->problem);
    frontiers.join(side->tree);
  }
}

BidirectionalSearch::~BidirectionalSearch() {
  frontiers_.leave(forward_.tree);
  frontiers_.leave(backward_.tree);
}

Strategy::Status BidirectionalSearch::advance() {
  if (side_->next == layerEnd_) {
    side_ = forward_.waiting() <= backward_.waiting() ? &forward_ : &backward_;
    layerEnd_ = side_->tree.size();
    if (side_->waiting() == 0) return Status::Exhausted;
  }
  return expand(*side_, side_->next++) ? Status::Solved : Status::Running;
}

bool BidirectionalSearch::expand(Side& side, SearchTree::Index index) {
  const Maze& maze = state_.maze();
  const SearchMode mode = side.problem.mode();
  side.tree.visit(index, state_);
  for (const Push push : pushesWorthTrying(state_, mode, side.detector.corrals())) {
    const Spot to = maze.next(push.from, push.direction);
    const MacroMove macro{state_.crateAt(push.from), to, maze.stance(mode, to, push.direction)};
    state_.move(macro.crate, to);
    if (!side.detector.losesAtOnce(state_, to)) {
      state_.findReachable(macro.pusher);
      state_.meter().charge(kParameters.cost.tableLookups);
      const std::uint64_t key = state_.key();
      if (!side.tree.knows(key) &&
          frontiers_.arrive(side.tree, side.tree.add(key, state_, {index, macro}), key))
        return true;
    }
    state_.move(macro.crate, push.from);
  }
  return false;
}

}  // namespace nudge::crates
