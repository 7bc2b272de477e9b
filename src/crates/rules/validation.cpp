#include "crates/rules/validation.h"

#include <fmt/core.h>

#include <map>

#include "base/text.h"

namespace nudge::crates {
namespace {

std::string imbalance(std::size_t crates, std::size_t goals) {
  return fmt::format("{} but {}", counted(crates, "crate"), counted(goals, "goal"));
}

std::optional<std::string> findLockFault(const Board& board) {
  if (!board.hasLocks()) return std::nullopt;
  std::array<std::size_t, kLockCount + 1> keys{};
  std::array<std::size_t, kLockCount + 1> doors{};
  for (const Point p : board.keys()) ++keys[indexOf(board[p].lock)];
  for (const Point p : board.doors()) ++doors[indexOf(board[p].lock)];
  for (std::size_t lock = 1; lock <= kLockCount; ++lock) {
    if (keys[lock] == (doors[lock] > 0 ? 1 : 0)) continue;
    return fmt::format("lock {} has {} and {}", lock, counted(keys[lock], "key"),
                       counted(doors[lock], "door"));
  }
  return std::nullopt;
}

std::optional<std::string> findTagFault(const Board& board, const CratesAndGoals& deciding) {
  struct Uses {
    std::size_t crates = 0;
    std::size_t goals = 0;
  };
  std::map<Tag, Uses> uses;
  for (const Point p : deciding.crates) ++uses[board[p].crateTag].crates;
  for (const Point p : deciding.goals) ++uses[board[p].goalTag].goals;
  for (const auto& [tag, count] : uses) {
    if (tag == Tag::None || count.crates == count.goals) continue;
    return fmt::format("tag {} is on {}", static_cast<int>(tag),
                       imbalance(count.crates, count.goals));
  }
  return std::nullopt;
}

}  // namespace

CratesAndGoals decidingCratesAndGoals(const Board& board, const PlayArea& area) {
  CratesAndGoals all{board.crates(), board.goals()};
  CratesAndGoals inside = all;
  const auto outside = [&](Point p) { return !area.contains(p); };
  std::erase_if(inside.crates, outside);
  std::erase_if(inside.goals, outside);
  const bool balances = !inside.crates.empty() && inside.crates.size() == inside.goals.size();
  return balances ? std::move(inside) : std::move(all);
}

std::vector<std::string> findFaults(const Board& board) {
  std::vector<std::string> faults;
  if (board.pushers().empty()) faults.emplace_back("the level has no pusher");
  const CratesAndGoals deciding = decidingCratesAndGoals(board, PlayArea(board));
  if (deciding.crates.size() != deciding.goals.size()) {
    faults.push_back("the level has " + imbalance(deciding.crates.size(), deciding.goals.size()));
  } else if (deciding.crates.empty()) {
    faults.emplace_back("the level has no crates");
  }
  if (auto fault = findTagFault(board, deciding)) faults.push_back(std::move(*fault));
  if (auto fault = findLockFault(board)) faults.push_back(std::move(*fault));
  return faults;
}

std::optional<std::string> findFault(const Board& board) {
  std::vector<std::string> faults = findFaults(board);
  return faults.empty() ? std::nullopt : std::optional(std::move(faults.front()));
}

}  // namespace nudge::crates
