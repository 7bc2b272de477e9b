#include "files/differences.h"

#include <algorithm>
#include <map>

#include "base/text.h"

namespace nudge {
namespace {

bool hasLineBeyond(std::string_view notes, std::string_view others) {
  return std::ranges::any_of(split(notes, '\n'),
                             [&](std::string_view line) { return !contains(others, trim(line)); });
}

}  // namespace

std::string boardKeyOf(const LevelRecord& level) {
  return level.setup->problem() ? join(level.setup->rows(), "\n") : level.setup->identity();
}

Surplus surplusOf(const Collection& version, const Collection& other) {
  std::map<std::string, std::vector<std::size_t>> byBoard;
  for (std::size_t index = 0; index < other.levels.size(); ++index)
    byBoard[boardKeyOf(other.levels[index])].push_back(index);

  Surplus surplus{.hasNotes = hasLineBeyond(version.notes, other.notes)};
  const LevelRecord none;
  for (std::size_t index = 0; index < version.levels.size(); ++index) {
    const LevelRecord& level = version.levels[index];
    const std::vector<std::size_t>& alike = byBoard[boardKeyOf(level)];
    const auto isNamedAlike = [&](std::size_t at) {
      const LevelRecord& twin = other.levels[at];
      return (level.title.empty() || level.title == twin.title) &&
             (version.authorOf(level).empty() || version.authorOf(level) == other.authorOf(twin)) &&
             level.setup->rows() == twin.setup->rows();
    };
    const auto named = std::ranges::find_if(alike, isNamedAlike);
    if (named == alike.end()) surplus.levels.push_back(index);

    // A level whose board was edited is still in its place.
    const bool isInPlace = alike.empty() || (std::ranges::count(alike, index) > 0 &&
                                             (named == alike.end() || isNamedAlike(index)));
    const std::size_t at = isInPlace ? index : named != alike.end() ? *named : alike.front();
    const LevelRecord& counterpart = at < other.levels.size() ? other.levels[at] : none;
    surplus.hasNotes = surplus.hasNotes || hasLineBeyond(level.notes, counterpart.notes);
    std::vector<SavedGame> games = gamesBeyond(level.games, counterpart);
    if (games.empty()) continue;
    if (alike.empty()) {
      surplus.hasStrayGames = true;
    } else {
      surplus.games.push_back({at, counterpart.setup, std::move(games)});
    }
  }
  return surplus;
}

}  // namespace nudge
