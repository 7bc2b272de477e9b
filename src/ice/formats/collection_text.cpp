#include "ice/formats/collection_text.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "ice/formats/sublevels.h"
#include "ice/game/ice_setup.h"
#include "ice/notation/board_text.h"
#include "puzzle/allowance.h"

namespace nudge::ice {
namespace {

constexpr std::string_view kGameTitle = "#> ";
constexpr std::string_view kGameLine = "#| ";
constexpr std::string_view kGameNote = "#: ";
constexpr std::string_view kCollectionNote = "# Collection note: ";

// Takes "KEY: value" out of the comment, if it is the first such.
bool take(std::string_view comment, std::string_view key, std::string& value) {
  if (!value.empty() || !comment.starts_with(key)) return false;
  value = trim(comment.substr(key.size()));
  return true;
}

// Any other line with a '#' is a row of tiles.
bool hasStrayComment(std::string_view line) {
  return contains(line, '#') && line != "#" && !std::ranges::all_of(trim(line), [](char c) {
           return isUpper(c) || contains("~.x*#^", c);
         });
}

LevelRecord readLevel(std::span<const std::string_view> lines, int firstLine,
                      Collection& collection) {
  LevelRecord level;
  std::string text;
  std::string bare;
  for (const std::string_view line : lines) {
    text.append(line) += '\n';
    if (line.starts_with(kGameTitle)) {
      level.games.push_back({std::string(trim(line.substr(kGameTitle.size())))});
    } else if (line.starts_with(kGameLine) && !level.games.empty()) {
      appendLine(level.games.back().moves, trim(line.substr(kGameLine.size())));
    } else if (line.starts_with(kGameNote) && !level.games.empty()) {
      appendLine(level.games.back().notes, trim(line.substr(kGameNote.size())));
    } else if (line.starts_with(kCollectionNote)) {
      appendLine(collection.notes, trim(line.substr(kCollectionNote.size())));
    } else if (line.starts_with("# ")) {
      const std::string_view comment = trim(line.substr(1));
      if (!take(comment, "Title:", level.title) && !take(comment, "Author:", level.author) &&
          !take(comment, "Collection:", collection.title) &&
          !take(comment, "Collection author:", collection.author))
        appendLine(level.notes, comment);
    } else {
      appendLine(bare, line);
      if (hasStrayComment(line))
        collection.unread.insert("comments that do not begin a line with '# '");
    }
  }
  try {
    level.setup = std::make_shared<IceSetup>(readBoard(text, firstLine), firstLine);
  } catch (const InputError& error) {
    level.setup = std::make_shared<IceSetup>(error.problem(), std::string(trimEnd(bare)) + '\n');
  }
  return level;
}

std::string oneLine(std::string_view value) { return replaceAll(value, "\n", " "); }

void addComments(std::string& text, std::string_view prefix, std::string_view lines) {
  for (const std::string_view line : split(lines, '\n')) {
    if (!trim(line).empty()) text += fmt::format("{}{}\n", prefix, line);
  }
}

}  // namespace

std::vector<std::vector<std::string_view>> linesOfLevels(std::string_view text) {
  std::vector<std::vector<std::string_view>> levels;
  const std::vector<std::string_view> lines = split(text, '\n');
  Allowance allowance;
  for (auto begin = lines.begin(); begin != lines.end();) {
    const auto end = std::find_if(begin, lines.end(),
                                  [](std::string_view line) { return trim(line) == kNextLevel; });
    if (std::any_of(begin, end, [](std::string_view line) { return !trim(line).empty(); })) {
      allowance.takeLevel(static_cast<int>(begin - lines.begin()) + 1);
      levels.emplace_back(begin, end);
    }
    begin = end == lines.end() ? end : end + 1;
  }
  return levels;
}

Collection readLevels(std::string_view text) {
  Collection collection;
  LineCounter numbers(text);
  for (const std::vector<std::string_view>& lines : linesOfLevels(text))
    collection.levels.push_back(readLevel(lines, numbers.at(offsetIn(text, lines[0])), collection));
  linkSublevels(collection.levels);
  return collection;
}

std::string textOfGame(const SavedGame& game) {
  std::string text =
      fmt::format("\n{}{}\n", kGameTitle, game.title.empty() ? "Game" : oneLine(game.title));
  addComments(text, kGameLine, game.moves);
  addComments(text, kGameNote, game.notes);
  return text;
}

std::string writeLevels(const Collection& collection) {
  std::string text;
  addComments(text, "# Collection: ", oneLine(collection.title));
  addComments(text, "# Collection author: ", oneLine(collection.author));
  addComments(text, kCollectionNote, collection.notes);
  for (const LevelRecord& level : collection.levels) {
    if (&level != &collection.levels.front()) text += fmt::format("\n{}\n", kNextLevel);
    addComments(text, "# Title: ", oneLine(level.title));
    addComments(text, "# Author: ", oneLine(level.author));
    addComments(text, "# ", replaceAll(level.notes, "----", "- - -"));
    text += asIce(*level.setup).text();
    for (const SavedGame& game : level.games) text += textOfGame(game);
  }
  return text;
}

}  // namespace nudge::ice
