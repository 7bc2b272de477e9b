#include "puzzle/collection.h"

#include <fmt/core.h>

#include "base/text.h"

namespace nudge {

std::size_t bytesOf(std::span<const SavedGame> games) {
  std::size_t bytes = games.size_bytes();
  for (const SavedGame& game : games) bytes += game.moves.size() + game.notes.size();
  return bytes;
}

bool isSnapshot(const SavedGame& game, const Replay& replay) {
  const std::string title = lowerCase(game.title);
  return !replay.error && !replay.solved &&
         (contains(title, "save") || contains(title, "snapshot"));
}

std::vector<WrittenSolution> solutionsOf(const LevelRecord& level) {
  std::vector<WrittenSolution> solutions;
  Replayer replayer(*level.setup);
  for (const SavedGame& game : level.games) {
    if (auto solution = replayer.solutionIn(game.moves)) solutions.push_back(std::move(*solution));
  }
  return solutions;
}

std::string captionOf(const LevelRecord& level, std::size_t index) {
  const std::string number = std::to_string(index + 1);
  return level.title.empty() || level.title == number ? "Level " + number : level.title;
}

std::optional<std::string_view> noteIn(std::string_view notes, std::string_view key) {
  for (const std::string_view line : split(notes, '\n')) {
    if (line.starts_with(key) && line.substr(key.size()).starts_with(':'))
      return trim(line.substr(key.size() + 1));
  }
  return std::nullopt;
}

PlayMode usualModeOf(const LevelRecord& level) {
  return noteOf(level, "Play") == "reverse" ? PlayMode::Reverse : PlayMode::Forward;
}

Assistance leastAssistanceFor(const LevelRecord& level) {
  const auto wanted = noteOf(level, "Assistance");
  for (const Assistance assistance : kAssistanceSettings) {
    if (wanted == nameOf(assistance)) return assistance;
  }
  return Assistance::None;
}

std::size_t indexOfLevel(const Collection& collection, std::size_t number, std::string_view file) {
  if (number >= 1 && number <= collection.levels.size()) return number - 1;
  throw InputError(file, fmt::format("there is no level {}: the file has {}", number,
                                     counted(collection.levels.size(), "level")));
}

}  // namespace nudge
