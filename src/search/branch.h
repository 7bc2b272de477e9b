#pragma once

#include <algorithm>
#include <vector>

namespace nudge {

// The way down to `last` in a list of nodes that each name their `parent`, without `root` itself.
template <class Nodes, class Index>
std::vector<Index> branchOf(const Nodes& nodes, Index last, Index root = {}) {
  std::vector<Index> branch;
  for (; last != root; last = nodes[last].parent) branch.push_back(last);
  std::ranges::reverse(branch);
  return branch;
}

}  // namespace nudge
