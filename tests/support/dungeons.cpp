#include "support/dungeons.h"

#include <algorithm>
#include <utility>

namespace nudge::test {

std::vector<std::string> dependenciesIn(const crates::Board& board) {
  crates::Board open = board;
  for (const Point door : board.doors()) open[door] = crates::kWall;
  bool hasCrateToSpare = false;
  bool lacksCrate = false;
  bool hasKeyAlone = false;
  for (std::ptrdiff_t before = 0, round = 0; round <= std::ssize(board.keys()); ++round) {
    const crates::PlayArea area(open);
    const auto reached = [&](const std::vector<Point>& points) {
      return std::ranges::count_if(points, [&](Point p) { return area.contains(p); });
    };
    hasCrateToSpare = hasCrateToSpare || reached(board.crates()) > reached(board.goals());
    lacksCrate = lacksCrate || reached(board.crates()) < reached(board.goals());
    // The latest key has opened a room with no crate in it, and there is still more to open.
    const std::ptrdiff_t crateCount = reached(board.crates());
    hasKeyAlone = hasKeyAlone || (std::exchange(before, crateCount) == crateCount &&
                                  crateCount > 0 && crateCount < std::ssize(board.crates()));
    for (const Point key : board.keys()) {
      for (const Point door : board.doors()) {
        if (area.contains(key) && board[door].lock == board[key].lock) open[door] = crates::kFloor;
      }
    }
  }
  std::vector<std::string> names;
  if (hasCrateToSpare) names.emplace_back("through-door");
  if (lacksCrate) names.emplace_back("way-back");
  if (hasKeyAlone) names.emplace_back("waiting-key");
  return names;
}

}  // namespace nudge::test
