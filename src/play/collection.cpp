#include "play/collection.h"

#include <fmt/core.h>

#include "base/text.h"

namespace nudge {

std::string captionOf(const LevelRecord& level, std::size_t index) {
  const std::string number = std::to_string(index + 1);
  return level.title.empty() || level.title == number ? "Level " + number : level.title;
}

PlayMode usualModeOf(const LevelRecord& level) {
  return contains('\n' + level.notes + '\n', "\nPlay: reverse\n") ? PlayMode::Reverse
                                                                  : PlayMode::Forward;
}

std::size_t indexOfLevel(const Collection& collection, std::size_t number, std::string_view file) {
  if (number >= 1 && number <= collection.levels.size()) return number - 1;
  throw InputError(file, {0, fmt::format("there is no level {}: the file has {}", number,
                                         counted(collection.levels.size(), "level"))});
}

}  // namespace nudge
