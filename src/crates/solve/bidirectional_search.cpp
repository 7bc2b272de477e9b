#include "crates/solve/bidirectional_search.h"

namespace nudge::crates {

BidirectionalSearch::BidirectionalSearch(const SearchProblem& forward,
                                         const SearchProblem& backward, MeetingPlace& place)
    : state_(forward.emptyState()), forward_(place, forward), backward_(place, backward) {}

Strategy::Status BidirectionalSearch::advance() {
  if (side_->next == layerEnd_) {
    side_ = forward_.waiting() <= backward_.waiting() ? &forward_ : &backward_;
    if (side_->waiting() == 0 && side_->frontier.statusAtEnd() == Status::Spent) side_ = &forward_;
    layerEnd_ = side_->tree.size();
    if (side_->waiting() == 0) return Status::Exhausted;
  }
  const Side& other = side_ == &forward_ ? backward_ : forward_;
  return expand(*side_, other) ? Status::Solved : Status::Running;
}

bool BidirectionalSearch::expand(Side& side, const Side& other) {
  const SearchTree::Index parent = side.next++;
  side.tree.visit(parent, state_);
  for (const MacroMove& push : side.lister.pushes(state_)) {
    const Spot from = state_.crates()[push.crate];
    state_.move(push.crate, push.to);
    if (!side.freezer.loses(state_, push.to)) {
      state_.findReachable(push.pusher);
      state_.meter().charge(kParameters.cost.tableLookups);
      const std::uint64_t key = state_.key();
      if (!side.tree.knows(key)) {
        side.tree.add(key, state_, {parent, push});
        if (side.frontier.meets(other.frontier, key) || side.frontier.arrive(state_)) return true;
      }
    }
    state_.move(push.crate, from);
    state_.lock(side.tree[parent].locked);
  }
  return false;
}

}  // namespace nudge::crates
