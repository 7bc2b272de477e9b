#include "crates/notation/tag_lists.h"

#include <fmt/core.h>

#include "base/text.h"

namespace nudge::crates {
namespace {

// An older program wrote this for "no tag", which is only clear while there are fewer crates.
constexpr std::uint16_t kLegacyUntagged = 99;

std::optional<std::string> applyList(Board& board, std::string_view name, std::string_view list,
                                     const std::vector<Point>& places, Tag Tile::*slot) {
  std::size_t index = 0;
  for (const std::string_view word : words(list)) {
    const auto number = parseNumber<std::uint16_t>(word);
    if (!number)
      return fmt::format("{} holds '{}', which is not a number from 0 to 65535", name, word);
    const bool untagged =
        *number == 0 || (*number == kLegacyUntagged && places.size() < kLegacyUntagged);
    if (!untagged && index >= places.size()) {
      return fmt::format("{} has more entries than the {} on the board", name, places.size());
    }
    if (!untagged) board[places[index]].*slot = static_cast<Tag>(*number);
    ++index;
  }
  return std::nullopt;
}

std::string listOf(const Board& board, const std::vector<Point>& places, Tag Tile::*slot) {
  std::vector<std::string> numbers;
  numbers.reserve(places.size());
  for (const Point p : places) numbers.push_back(std::to_string(static_cast<int>(board[p].*slot)));
  return join(numbers, " ");
}

}  // namespace

std::optional<std::string> applyTags(Board& board, const TagLists& lists) {
  if (lists.crates.empty() && lists.goals.empty()) return std::nullopt;
  const auto fault = applyList(board, "boxorder", lists.crates, board.crates(), &Tile::crateTag);
  return fault ? fault : applyList(board, "goalorder", lists.goals, board.goals(), &Tile::goalTag);
}

TagLists tagListsOf(const Board& board) {
  if (!board.hasTags()) return {};
  return {listOf(board, board.crates(), &Tile::crateTag),
          listOf(board, board.goals(), &Tile::goalTag)};
}

}  // namespace nudge::crates
