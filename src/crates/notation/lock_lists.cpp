#include "crates/notation/lock_lists.h"

#include <fmt/core.h>

#include "base/text.h"

namespace nudge::crates {
namespace {

std::optional<std::string> placeAll(Board& board, std::string_view name, std::string_view list,
                                    Ground ground) {
  for (const std::string_view word : words(list)) {
    const auto parts = split(word, '=');
    const int lock = parseNumber<int>(parts[0]).value_or(0);
    const auto p = parts.size() == 2 ? parsePoint(parts[1]) : std::nullopt;
    if (!p || lock < 1 || lock > kLockCount) {
      return fmt::format("{} holds '{}', which is not LOCK=X,Y with a lock from 1 to {}", name,
                         word, kLockCount);
    }
    if (!board.size().contains(*p) || !board[*p].isBareFloor())
      return fmt::format("{} names {}, which is not bare floor", name, toString(*p));
    board[*p] = {.ground = ground, .lock = static_cast<Lock>(lock)};
  }
  return std::nullopt;
}

std::string lockListOf(const Board& board, const std::vector<Point>& places) {
  std::vector<std::string> entries;
  entries.reserve(places.size());
  for (const Point p : places)
    entries.push_back(fmt::format("{}={}", indexOf(board[p].lock), toString(p)));
  return join(entries, " ");
}

}  // namespace

bool looksLikeLockList(std::string_view text) {
  return !text.empty() && isDigit(text.front()) && contains(words(text).front(), '=');
}

std::optional<std::string> applyLocks(Board& board, const LockLists& lists) {
  const auto fault = placeAll(board, "Keys", lists.keys, Ground::Key);
  return fault ? fault : placeAll(board, "Doors", lists.doors, Ground::Door);
}

LockLists lockListsOf(const Board& board) {
  if (!board.hasLocks()) return {};
  return {lockListOf(board, board.keys()), lockListOf(board, board.doors())};
}

}  // namespace nudge::crates
