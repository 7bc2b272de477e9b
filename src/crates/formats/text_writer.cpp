#include "crates/formats/text_writer.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "crates/formats/board_writer.h"
#include "crates/formats/run_length.h"
#include "crates/formats/text_titles.h"
#include "crates/formats/tiling_names.h"

namespace nudge::crates {
namespace {

constexpr std::size_t kMovesPerLine = 70;

std::string oneLine(std::string_view text) { return replaceAll(trim(text), "\n", " "); }

bool looksLikeStructure(std::string_view line) {
  return couldBeRow(line) || couldBeMoves(line) || trim(line).starts_with(';') ||
         line.starts_with('>');
}

bool canStandAsTitle(std::string_view title) {
  return !title.empty() && !looksLikeStructure(title) && !containsAny(title, ":=") &&
         !contains("'\"", title.front()) && !propertyOf(title) && !announcesGame(title);
}

bool wouldBeMisread(std::string_view noteLine) {
  const auto property = propertyOf(noteLine);
  const auto hasMeaning = [&](std::string_view key) { return property && property->is(key); };
  return looksLikeStructure(noteLine) || announcesGame(noteLine) ||
         std::ranges::any_of(
             std::array{"title", "author", "collection", "set", "game", "comment", "keys", "doors"},
             hasMeaning);
}

bool mentionsTags(const std::string& notes) {
  const std::string lower = lowerCase(notes);
  return contains(lower, "boxorder") || contains(lower, "goalorder");
}

class TextWriter {
 public:
  explicit TextWriter(const WriteOptions& options) : options_(options) {}

  std::string write(const Collection& collection) && {
    const bool namesFormat = contains(lowerCase(collection.hiddenComments), "file format");
    if (isSok() && !namesFormat) line(":: Sokoban levels, file format 0.19");
    if (!collection.hiddenComments.empty()) line(collection.hiddenComments);
    property("Collection", collection.title);
    property("Author", collection.author);
    notes(collection.notes);
    for (std::size_t i = 0; i < collection.levels.size(); ++i) level(collection.levels[i], i + 1);
    return std::move(text_);
  }

 private:
  bool isSok() const { return options_.ending == ".sok"; }

  void line(std::string_view text = "") { text_.append(text) += '\n'; }

  void property(std::string_view key, std::string_view value) {
    if (!trim(value).empty()) line(fmt::format("{}: {}", key, oneLine(value)));
  }

  void notes(std::string_view text) {
    if (trim(text).empty()) return;
    const auto lines = split(text, '\n');
    const bool needsBlock = std::ranges::any_of(lines, wouldBeMisread);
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

  // Every level gets a title line, or the last note before it would be taken for one.
  void level(const LevelRecord& record, std::size_t number) {
    const CrateSetup& setup = asCrates(*record.setup);
    const std::string title = oneLine(record.title);
    const bool standsAlone = canStandAsTitle(title);
    if (!text_.empty()) line();
    line((isSok() ? "" : "; ") + (standsAlone ? title : fmt::format("Level {}", number)));
    line();
    const auto rows = writeRows(setup, options_.runLength ? RowStyle::RunLength : RowStyle::Plain);
    for (const std::string& row : rows) line(row);

    if (!standsAlone) line(trimEnd("Title: " + title));
    property("Author", record.author);
    const bool showsSquares = !tilingOfFileName(options_.ending) &&
                              std::ranges::any_of(setup.rows(), [](const std::string& row) {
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
    notes(record.notes);
    for (const SavedGame& game : record.games) savedGame(game, setup);
  }

  void savedGame(const SavedGame& game, const Setup& setup) {
    std::string title = oneLine(game.title);
    const bool isPlain = consistsOf(game.moves, "lrudnsweLRUDNSWE");
    const std::string moves = options_.runLength && isPlain ? encodeRuns(game.moves) : game.moves;
    // Short moves are only told from a word by their title.
    if (!announcesGame(title) && (!canStandAsTitle(title) || moves.size() < kMovesPerLine / 4)) {
      title = trimEnd((replayStored(setup, moves).solved ? "Solution " : "SaveGame ") + title);
    }
    line();
    line(title);
    for (std::string_view rest = moves; !rest.empty();) {
      // A line ends on a move, and the last one is not left without any.
      std::size_t end = rest.find_first_of("lrudnsweLRUDNSWE", kMovesPerLine - 1);
      if (end >= rest.find_last_of("lrudnsweLRUDNSWE")) end = rest.size() - 1;
      line(rest.substr(0, end + 1));
      rest.remove_prefix(end + 1);
    }
    if (!game.notes.empty()) line();
    notes(game.notes);
  }

  const WriteOptions& options_;
  std::string text_;
};

}  // namespace

Written writeText(const Collection& collection, const WriteOptions& options) {
  return {TextWriter(options).write(collection)};
}

}  // namespace nudge::crates
