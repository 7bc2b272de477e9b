#include "play/history/branches.h"

#include <algorithm>
#include <tuple>

namespace nudge {
namespace {

std::size_t lengthWithoutLastWalk(const Line& line, const Game& game) {
  const auto last = std::find_if_not(line.moves.rbegin(), line.moves.rend(),
                                     [&](Move move) { return game.isWalk(move); });
  return line.moves.rend() - last;
}

}  // namespace

std::vector<Branch> branchesOf(const Timeline& timeline) {
  const std::vector<Line>& lines = timeline.history().lines();
  const Line& present = timeline.history().line();
  // Of two lines that go the same way, the one that ranks higher stands for both.
  using Rank = std::tuple<std::size_t, bool, bool, std::size_t>;
  std::vector<Rank> ranks;
  ranks.reserve(lines.size());
  for (const Line& line : lines) {
    ranks.emplace_back(lengthWithoutLastWalk(line, timeline.game()), &line == &present,
                       !line.label.name.empty(), ranks.size());
  }

  std::vector<Branch> branches;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const Line& line = lines[index];
    const MoveSpan substance = MoveSpan(line.moves).first(std::get<0>(ranks[index]));
    const bool alwaysShows = &line == &present || !line.label.name.empty();
    bool isMinor = !alwaysShows && substance.empty();
    for (std::size_t other = 0; other < lines.size() && !isMinor && !alwaysShows; ++other) {
      isMinor = !lines[other].label.isBookmark && ranks[other] > ranks[index] &&
                sharedLength(substance, lines[other].moves) == substance.size();
    }
    const std::size_t fork =
        &line == &present ? line.moves.size() : sharedLength(line.moves, present.moves);
    branches.push_back({line.label.number, fork, line.label.isBookmark, isMinor});
  }
  return branches;
}

std::optional<Moment> nextLine(const History& history, std::span<const Branch> branches) {
  const std::size_t present =
      std::ranges::find(branches, history.now().line, &Branch::line) - branches.begin();
  std::optional<Moment> next;
  for (std::size_t step = 1; step < branches.size(); ++step) {
    const Branch& branch = branches[(present + step) % branches.size()];
    if (branch.isBookmark || branch.isMinor) continue;
    const Moment end = history.find(branch.line)->end();
    if (branch.fork == history.cursor() && !history.atEnd()) return end;
    if (!next) next = end;
  }
  return next;
}

std::optional<Moment> nextBookmark(const History& history) {
  const auto order = [&](const Line& bookmark) {
    const std::size_t length = bookmark.moves.size();
    const bool isOnLine = sharedLength(bookmark.moves, history.line().moves) == length;
    return std::tuple(isOnLine && length == history.cursor(), !isOnLine, length < history.cursor(),
                      length);
  };
  const Line* next = nullptr;
  for (const Line& line : history.lines()) {
    if (line.label.isBookmark && (next == nullptr || order(line) < order(*next))) next = &line;
  }
  return next != nullptr ? std::optional(next->end()) : std::nullopt;
}

}  // namespace nudge
