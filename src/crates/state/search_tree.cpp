#include "crates/state/search_tree.h"

namespace nudge::crates {

std::optional<SearchTree::Index> SearchTree::find(std::uint64_t key) const {
  const auto found = transpositions_.find(key);
  return found == kExcluded ? std::nullopt : found;
}

SearchTree::Index SearchTree::add(std::uint64_t key, const SearchState& state, const Node& node) {
  const std::scoped_lock lock(growing_);
  const Index index = crates_.add(state.crates());
  nodes_.emplace_back(node).locked = state.locked();
  // Last, so that a failed allocation leaves no key for another thread to follow.
  transpositions_.insert(key, index);
  return index;
}

void SearchTree::exclude(std::uint64_t key) {
  const std::scoped_lock lock(growing_);
  transpositions_.insert(key, kExcluded);
}

void SearchTree::visit(Index index, SearchState& state) const {
  load(index, state);
  state.findReachable(nodes_[index].macro.pusher);
}

Branch SearchTree::movesTo(Index index) const {
  const std::vector<Index> line = branchTo(index);
  Branch branch{nodes_[line.front()].macro.pusher};
  for (const Index at : std::span(line).subspan(1)) branch.macros.push_back(nodes_[at].macro);
  return branch;
}

std::vector<Pushes> SearchTree::macrosTo(Index index, WorkMeter& meter) const {
  SearchState state(maze_, meter);
  MacroMoveGenerator generator(maze_);
  std::vector<Pushes> macros;
  for (const Index at : branchTo(index)) {
    if (nodes_[at].parent == kNone) continue;
    visit(nodes_[at].parent, state);
    macros.push_back(generator.pushesOf(state, mode_, nodes_[at].macro));
  }
  return macros;
}

Pushes SearchTree::pushesTo(Index index, WorkMeter& meter) const {
  Pushes pushes;
  for (const Pushes& macro : macrosTo(index, meter))
    pushes.insert(pushes.end(), macro.begin(), macro.end());
  return pushes;
}

std::optional<Pushes> SearchTree::pushesToKey(std::uint64_t key, WorkMeter& meter) const {
  const std::scoped_lock lock(growing_);
  const std::optional<Index> index = find(key);
  return index ? std::optional(pushesTo(*index, meter)) : std::nullopt;
}

}  // namespace nudge::crates
