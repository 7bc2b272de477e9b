#include "crates/formats/text_writer.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/code_fences.h"
#include "base/text.h"
#include "crates/formats/board_writer.h"
#include "crates/formats/text_titles.h"
#include "crates/formats/tiling_names.h"
#include "crates/notation/run_length.h"
#include "puzzle/replayer.h"

namespace nudge::crates {
namespace {

constexpr std::size_t kMovesPerLine = 70;
constexpr std::string_view kMoveLetters = "lrudnsweLRUDNSWE";

std::string oneLine(std::string_view text) { return replaceAll(trim(text), "\n", " "); }

bool looksLikeStructure(std::string_view line) {
  return couldBeRow(line) || couldBeMoves(line) || trim(line).starts_with(';') ||
         line.starts_with('>') || isSeparator(line) || isCodeFence(line) || line.starts_with('`') ||
         line.ends_with('`');
}

bool canStandAsTitle(std::string_view title) {
  return !title.empty() && !looksLikeStructure(title) && !containsAny(title, ":=") &&
         !contains("'\"", title.front()) && !propertyOf(title) && !announcesGame(title);
}

bool wouldBeMisread(std::string_view noteLine) {
  const auto property = propertyOf(noteLine);
  const auto hasMeaning = [&](std::string_view key) { return property && property->is(key); };
  return looksLikeStructure(noteLine) || announcesGame(noteLine) ||
         std::ranges::any_of(std::array{"title", "name", "author", "collection", "set", "game",
                                        "comment", "keys", "doors"},
                             hasMeaning);
}

bool mentionsTags(const std::string& notes) {
  const std::string lower = lowerCase(notes);
  return contains(lower, "boxorder") || contains(lower, "goalorder");
}

constexpr std::string_view kFormatLine = ":: Sokoban levels, file format 0.19 ::";

// JSoko only hides a comment that also ends in "::", and takes any other for a title.
std::string closedComments(std::string_view comments) {
  std::string closed;
  for (const std::string_view line : split(comments, '\n')) {
    if (!line.empty()) appendLine(closed, std::string(line) + (line.ends_with("::") ? "" : " ::"));
  }
  return closed;
}

class TextWriter {
 public:
  struct Style {
    TitleStyle titles;
    bool namesSquares = false;
    bool runLength = false;
  };

  explicit TextWriter(Style style) : style_(style) {}

  std::string text() && { return std::move(text_); }

  void header(const Collection& collection, bool isSok) {
    const bool namesFormat = contains(lowerCase(collection.hiddenComments), "file format");
    if (isSok && !namesFormat) line(kFormatLine);
    if (!collection.hiddenComments.empty()) line(closedComments(collection.hiddenComments));
    property("Collection", collection.title);
    property("Author", collection.author);
    notes(collection.notes, isUntitled(collection.levels, 0));
  }

  void levels(std::span<const LevelRecord> records, std::size_t firstNumber) {
    for (std::size_t i = 0; i < records.size(); ++i)
      level(records[i], firstNumber + i, isUntitled(records, i + 1));
  }

  void savedGame(const SavedGame& game, Replayer& replayer, bool beforeUntitled) {
    std::string title = oneLine(game.title);
    const bool isPlain = consistsOf(game.moves, kMoveLetters);
    const std::string moves = style_.runLength && isPlain ? encodeRuns(game.moves) : game.moves;
    // Short moves are only told from a word by their title.
    if (!announcesGame(title) && (!canStandAsTitle(title) || moves.size() < kMovesPerLine / 4)) {
      const std::string kind = replayer.wins(moves) ? "Solution " : "SaveGame ";
      // "Solution name: X" is a note.
      title = trimEnd(kind + (announcesGame(kind + title) ? "" : "- ") + title);
    }
    line();
    // A last colon is not read as part of the title, and keeps its last word from passing for
    // moves.
    line(movesBesideHeading(title) ? title + ":" : title);
    line(wrappedMoves(moves));
    const std::string_view rest = afterNotesAboutSolution(game.notes);
    if (!rest.empty() && rest.size() == game.notes.size()) line();
    notes(rest, beforeUntitled);
  }

 private:
  using Place = TitleStyle::Place;

  // Whether the level there has no line of its own above its board.
  bool isUntitled(std::span<const LevelRecord> records, std::size_t index) const {
    return index < records.size() &&
           (oneLine(records[index].title).empty() || style_.titles.place != Place::LineAbove);
  }

  void line(std::string_view text = "") { text_.append(text) += '\n'; }

  void property(std::string_view key, std::string_view value) {
    if (!trim(value).empty()) line(fmt::format("{}: {}", key, oneLine(value)));
  }

  // Writes the notes about a solution that the text starts with, which JSoko would not find inside
  // a comment, and returns the rest.
  std::string_view afterNotesAboutSolution(std::string_view text) {
    for (;;) {
      const std::string_view first = text.substr(0, text.find('\n'));
      const auto known = propertyOf(first);
      if (!known || !known->isAboutSolution()) return text;
      line(first);
      text.remove_prefix(std::min(first.size() + 1, text.size()));
    }
  }

  // Notes before a level without a title are fenced in, or their last line would pass for one.
  void notes(std::string_view text, bool beforeUntitled) {
    if (trim(text).empty()) return;
    const auto lines = split(text, '\n');
    const bool needsBlock = beforeUntitled || std::ranges::any_of(lines, wouldBeMisread);
    if (needsBlock) line("Comment:");
    for (const std::string_view note : lines) {
      // Nothing escapes these inside a block, so they are set off as quotations.
      const std::string lower = lowerCase(trim(note));
      const bool breaksBlock = note.starts_with("::") || lower == "comment:" ||
                               lower.starts_with("comment-end") || lower.starts_with("comment_end");
      line((breaksBlock ? "| " : "") + std::string(note));
    }
    if (needsBlock) line("Comment-End:");
  }

  void titledBoard(const LevelRecord& record, std::size_t number) {
    const std::string title = oneLine(record.title);
    const Place place = style_.titles.place;
    const bool standsAlone =
        canStandAsTitle(title) && (place == Place::LineAbove || place == Place::LineBelow);
    const std::string mark = style_.titles.isComment ? "; " : "";
    line();
    if (place == Place::LineAbove && !title.empty()) {
      line(mark + (standsAlone ? title : fmt::format("Level {}", number)));
      if (!style_.titles.hasAuthorAbove) line();
    }
    if (place == Place::PropertyAbove) property("Title", title);
    if (style_.titles.hasAuthorAbove) property("Author", record.author);
    const RowStyle rowStyle = style_.runLength ? RowStyle::RunLength : RowStyle::Plain;
    for (const std::string& row : writeRows(asCrates(*record.setup), rowStyle)) line(row);
    if (standsAlone && place == Place::LineBelow) line(mark + title);
    if (!standsAlone && place != Place::PropertyAbove) property("Title", title);
    if (!style_.titles.hasAuthorAbove) property("Author", record.author);
  }

  void level(const LevelRecord& record, std::size_t number, bool beforeUntitled) {
    const CrateSetup& setup = asCrates(*record.setup);
    titledBoard(record, number);
    const bool showsSquares =
        !style_.namesSquares && std::ranges::any_of(setup.rows(), [](const std::string& row) {
          return contains(row, "##");
        });
    if (setup.tiling() != Tiling::Square || !showsSquares)
      property("Game", gameNameOf(setup.tiling()));
    TagLists tags = tagListsOf(setup);
    // Tag lists count even inside a comment, unless another comes first.
    if (mentionsTags(record.notes) ||
        std::ranges::any_of(record.games, mentionsTags, &SavedGame::notes)) {
      tags = {tags.crates.empty() ? "0" : tags.crates, tags.goals.empty() ? "0" : tags.goals};
    }
    property("boxorder", tags.crates);
    property("goalorder", tags.goals);
    const LockLists locks = lockListsOf(setup);
    property("Keys", locks.keys);
    property("Doors", locks.doors);
    if (!record.notes.empty()) line();
    notes(record.notes, beforeUntitled);
    Replayer replayer(setup);
    for (const SavedGame& game : record.games)
      savedGame(game, replayer, beforeUntitled && &game == &record.games.back());
  }

  Style style_;
  std::string text_;
};

}  // namespace

Written writeText(const Collection& collection, const WriteOptions& options) {
  const bool isSok = options.ending == ".sok";
  TextWriter writer(
      {{.isComment = !isSok}, tilingOfFileName(options.ending).has_value(), options.runLength});
  writer.header(collection, isSok);
  writer.levels(collection.levels, 1);
  const std::string text = std::move(writer).text();
  return {text.substr(text.starts_with('\n') ? 1 : 0)};
}

std::vector<std::string> lossOfHiddenComments(const Collection& collection,
                                              std::string_view ending) {
  if (trim(replaceAll(closedComments(collection.hiddenComments), kFormatLine, "")).empty())
    return {};
  return {fmt::format("{} cannot hold the comments behind '::'", ending)};
}

std::string textOfLevels(std::span<const LevelRecord> levels, std::size_t firstNumber,
                         TitleStyle titles, bool namesSquares) {
  TextWriter writer({titles, namesSquares});
  writer.levels(levels, firstNumber);
  return std::move(writer).text();
}

std::string textOfGame(const SavedGame& game, const Setup& setup) {
  TextWriter writer({});
  Replayer replayer(setup);
  writer.savedGame(game, replayer, true);
  return std::move(writer).text();
}

std::string wrappedMoves(std::string_view moves) {
  std::string lines;
  while (!moves.empty()) {
    // A line ends on a move, and the last one is not left without any.
    std::size_t end = moves.find_first_of(kMoveLetters, kMovesPerLine - 1);
    if (end >= moves.find_last_of(kMoveLetters)) end = moves.size() - 1;
    appendLine(lines, moves.substr(0, end + 1));
    moves.remove_prefix(end + 1);
  }
  return lines;
}

}  // namespace nudge::crates
