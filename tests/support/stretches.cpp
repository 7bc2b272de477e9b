#include "support/stretches.h"

#include <algorithm>
#include <map>

namespace nudge::test {

std::vector<RunStretch> stretchesOf(std::span<const crates::CrateRun> runs) {
  constexpr std::size_t kMostRuns = 40;
  std::vector<RunStretch> stretches;
  std::map<Cell, int> change;
  for (std::size_t i = 0; i < std::min(runs.size(), kMostRuns); ++i) {
    if (--change[runs[i].from] == 0) change.erase(runs[i].from);
    if (++change[runs[i].to] == 0) change.erase(runs[i].to);
    if (i > 0 && change.empty()) stretches.push_back({i + 1});
    if (i == 0 || change.size() != 2) continue;
    const auto [emptied, filled] =
        std::ranges::minmax_element(change, {}, [](const auto& entry) { return entry.second; });
    stretches.push_back({i + 1, emptied->first, filled->first});
  }
  std::ranges::reverse(stretches);
  return stretches;
}

}  // namespace nudge::test
