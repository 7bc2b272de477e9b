#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "ice/formats/collection_text.h"
#include "ice/game/ice_setup.h"
#include "ice/notation/board_text.h"

namespace nudge::ice {
namespace {

using Lines = std::span<const std::string_view>;

bool isBlank(std::string_view line) { return trim(line).empty(); }
std::string_view withoutComment(std::string_view line) {
  return trim(line.substr(0, line.find('#')));
}

// A sound level's lines, sorted into its parts.
struct Parts {
  std::array<Lines, 3> grids;  // The tiles, and the two kinds of edge.
  std::vector<std::string_view> objects;

  explicit Parts(Lines lines) {
    auto end = std::ranges::find_if_not(lines, precedesTiles);
    for (Lines& grid : grids) {
      const auto begin = std::find_if_not(end, lines.end(), isBlank);
      end = std::find_if(begin, lines.end(), isBlank);
      grid = {begin, end};
    }
    std::copy_if(end, lines.end(), std::back_inserter(objects),
                 [](std::string_view line) { return !withoutComment(line).empty(); });
  }
};

std::string_view textOf(Lines lines) { return spanning(lines.front(), lines.back()); }

// The order of the critters and swaps is part of a level, and keeping lines can upset it.
enum class ObjectLines : bool { KeepThoseThatStay, WriteAfresh };

class LevelEditor {
 public:
  LevelEditor(std::string_view text, Lines lines) : text_(text), lines_(lines) {}

  TextEdits make(const LevelChange& change, ObjectLines objectLines) && {
    const LevelRecord& before = change.before;
    const LevelRecord& after = change.after;
    if (after.title != before.title) setComment("Title:", after.title);
    if (after.author != before.author) setComment("Author:", after.author);
    if (after.setup != before.setup)
      setBoard(asIce(*before.setup).text(), asIce(*after.setup).text(), objectLines);
    const std::string_view last = *std::find_if_not(lines_.rbegin(), lines_.rend(), isBlank);
    for (const SavedGame& game : std::span(after.games).subspan(before.games.size()))
      edits_.push_back(insertionBelow(text_, last, textOfGame(game)));
    return std::move(edits_);
  }

 private:
  void setComment(std::string_view key, std::string_view value) {
    const std::string comment = fmt::format("# {} {}", key, value);
    const auto line = std::ranges::find_if(lines_, [key](std::string_view one) {
      return one.starts_with("# ") && trim(one.substr(1)).starts_with(key);
    });
    if (line != lines_.end()) {
      edits_.push_back(value.empty() ? removalOfLines(text_, *line) : TextEdit{*line, comment});
    } else if (!value.empty()) {
      edits_.push_back({startOf(Parts(lines_).grids[0].front()), comment + '\n'});
    }
  }

  // Both boards are as Nudge writes them, so that only a real change is a difference.
  void setBoard(const std::string& before, const std::string& after, ObjectLines objectLines) {
    const std::vector<std::string_view> oldLines = split(before, '\n');
    const std::vector<std::string_view> newLines = split(after, '\n');
    const Parts inFile(lines_);
    const Parts old(oldLines);
    Parts wanted(newLines);
    for (std::size_t i = 0; i < inFile.grids.size(); ++i) {
      if (textOf(old.grids[i]) != textOf(wanted.grids[i]))
        edits_.push_back({textOf(inFile.grids[i]), std::string(textOf(wanted.grids[i]))});
    }
    for (const std::string_view line : inFile.objects) {
      const auto same = std::ranges::find(wanted.objects, words(withoutComment(line)), words);
      if (objectLines == ObjectLines::KeepThoseThatStay && same != wanted.objects.end()) {
        wanted.objects.erase(same);
      } else if (contains(line, '#')) {
        edits_.push_back({line.substr(0, line.find('#')), " "});
      } else {
        edits_.push_back(removalOfLines(text_, line));
      }
    }
    std::string added = inFile.objects.empty() ? "\n" : "";
    for (const std::string_view line : wanted.objects) added.append(line) += '\n';
    if (wanted.objects.empty()) return;
    edits_.push_back(insertionBelow(
        text_, inFile.objects.empty() ? inFile.grids.back().back() : inFile.objects.back(), added));
  }

  std::string_view text_;
  Lines lines_;
  TextEdits edits_;
};

}  // namespace

std::vector<TextEdits> waysToChangeLevels(std::string_view text, LevelChanges changes) {
  const auto levels = linesOfLevels(text);
  return waysForAll(changes, [&](const LevelChange& change) -> std::vector<TextEdits> {
    const std::vector<std::string_view>& lines = levels[change.index];
    return {LevelEditor(text, lines).make(change, ObjectLines::KeepThoseThatStay),
            LevelEditor(text, lines).make(change, ObjectLines::WriteAfresh)};
  });
}

}  // namespace nudge::ice
