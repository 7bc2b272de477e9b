#include "crates/formats/text_reader.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "crates/formats/board_reader.h"
#include "crates/formats/text_titles.h"
#include "crates/formats/tiling_names.h"

namespace nudge::crates {
namespace {

using LineKind = TextLine::Kind;

bool isRow(const TextLine& line) { return line.kind == LineKind::Row; }
bool isMoves(const TextLine& line) { return line.kind == LineKind::Moves; }
bool isText(const TextLine& line) {
  return line.kind == LineKind::Text || line.kind == LineKind::Comment;
}

enum class Where : bool { OutsideComments, Anywhere };

TextLine* findProperty(Gap gap, std::string_view key, Where where = Where::OutsideComments) {
  for (TextLine& line : gap) {
    const bool eligible =
        isText(line) || (where == Where::Anywhere && line.kind == LineKind::Quoted);
    const std::string_view start = trim(line.text).substr(0, key.size());
    if (!eligible || !equalsIgnoringCase(start, key)) continue;
    const auto property = propertyOf(line.text);
    if (property && property->is(key)) return &line;
  }
  return nullptr;
}

std::optional<std::string> takeProperty(Gap gap, std::string_view key,
                                        Where where = Where::OutsideComments) {
  TextLine* line = findProperty(gap, key, where);
  if (line == nullptr) return std::nullopt;
  line->kind = LineKind::Taken;
  return std::string(propertyOf(line->text)->value);
}

// Any other "Game:", such as "Multiban", stays an ordinary note.
std::optional<Tiling> takeTiling(Gap gap) {
  TextLine* line = findProperty(gap, "game");
  const auto tiling =
      line != nullptr ? tilingOfGameName(propertyOf(line->text)->value) : std::nullopt;
  if (tiling) line->kind = LineKind::Taken;
  return tiling;
}

std::string takeAuthor(Gap gap) {
  if (auto author = takeProperty(gap, "author")) return *author;
  const TextLine* copyright = findProperty(gap, "copyright");
  return copyright != nullptr ? std::string(propertyOf(copyright->text)->value) : "";
}

std::string notesOf(std::span<const TextLine> lines) {
  std::string notes;
  for (const TextLine& line : lines) {
    const bool repeatsBlank = line.kind == LineKind::Blank && notes.ends_with('\n');
    if (line.kind != LineKind::Taken && !repeatsBlank)
      appendLine(notes, line.kind == LineKind::Blank ? "" : line.text);
  }
  return std::string(trimEnd(notes));
}

std::string movesOf(std::span<const TextLine> run) {
  std::string moves;
  for (const TextLine& line : run) moves += line.text;
  std::erase(moves, ' ');
  return moves;
}

// Words such as "dull" and titles such as "L" are spelled with move letters too.
bool isSavedGame(Gap gap, Gap run, const Setup& setup, bool lastGap) {
  constexpr std::size_t kLongerThanAWord = 16;
  const auto notBlank = [](const TextLine& line) { return line.kind != LineKind::Blank; };
  const auto before = std::find_if(std::make_reverse_iterator(run.begin()), gap.rend(), notBlank);
  if (before != gap.rend() && isText(*before) && announcesGame(before->text)) return true;

  const std::string moves = movesOf(run);
  const auto runWords = words(run.front().text);
  if (std::ranges::any_of(runWords,
                          [](std::string_view word) { return word.size() >= kLongerThanAWord; }))
    return true;
  if (!lastGap && run.end() == gap.end()) return false;
  const Replay played = replayStored(setup, moves);
  const bool couldBeNextTitle = !lastGap && std::none_of(run.end(), gap.end(), notBlank) &&
                                (before == gap.rend() || before.base() != run.begin());
  if (played.solved || couldBeNextTitle) return played.solved;
  return !played.error && (played.score.pushes > 0 || containsAny(moves, "[{*"));
}

void markMoves(Gap gap, const Setup& setup, bool lastGap) {
  const auto movesLike = [](const TextLine& line) {
    return line.kind == LineKind::Text && couldBeMoves(line.text);
  };
  for (auto end = gap.begin(); end != gap.end();) {
    const auto begin = std::find_if(end, gap.end(), movesLike);
    end = std::find_if_not(begin, gap.end(), movesLike);
    if (begin == end || !isSavedGame(gap, {begin, end}, setup, lastGap)) continue;
    for (TextLine& line : Gap(begin, end)) line.kind = LineKind::Moves;
  }
}

// Takes the saved games out of a level's gap, and returns the part before them.
Gap takeGames(Gap gap, std::vector<SavedGame>& games) {
  const auto first = std::ranges::find_if(gap, isMoves);
  std::string title = first != gap.end() ? takeGameTitle({gap.begin(), first}) : "";
  for (auto begin = first; begin != gap.end();) {
    const auto end = std::find_if_not(begin, gap.end(), isMoves);
    const auto next = std::find_if(end, gap.end(), isMoves);
    std::string nextTitle = next != gap.end() ? takeGameTitle({end, next}) : "";
    games.push_back({std::exchange(title, nextTitle), movesOf({begin, end}), notesOf({end, next})});
    begin = next;
  }
  return {gap.begin(), first};
}

bool isMereNumber(std::string_view title) {
  if (title.starts_with("Level ")) title.remove_prefix(6);
  return consistsOf(title, "0123456789");
}

void describeLevel(LevelRecord& level, Heading heading, Gap gap) {
  const Gap notes = takeGames(gap, level.games);
  std::vector<TextLine>& lines = heading.notes;
  lines.insert(lines.end(), notes.begin(), notes.end());

  TextLine* solution = findProperty(lines, "solution");
  if (solution != nullptr && couldBeMoves(propertyOf(solution->text)->value)) {
    level.games.push_back({"Solution", *takeProperty(lines, "solution")});
  }
  level.title = takeProperty(lines, "title").value_or(heading.title);
  level.author = takeAuthor(lines);
  if (heading.title != level.title && !isMereNumber(heading.title)) {
    lines.insert(lines.begin(), {heading.title});
  }
  level.notes = notesOf(lines);
}

void describeCollection(Collection& collection, Gap header) {
  constexpr std::size_t kLongestName = 40;
  for (const std::string_view key : {"collection", "set", "title"}) {
    if (collection.title.empty()) collection.title = takeProperty(header, key).value_or("");
  }
  const bool opensWithName = header.size() > 1 && header[0].kind == LineKind::Comment &&
                             header[1].kind == LineKind::Blank &&
                             header[0].text.size() <= kLongestName && !propertyOf(header[0].text);
  if (collection.title.empty() && opensWithName) {
    collection.title = header[0].text;
    header[0].kind = LineKind::Taken;
  }
  collection.author = takeAuthor(header);
  collection.notes = notesOf(header);
}

std::string takeLockList(Gap gap, std::string_view key, int& lineNumber) {
  const TextLine* line = findProperty(gap, key);
  if (line == nullptr || !looksLikeLockList(propertyOf(line->text)->value)) return {};
  lineNumber = line->number;
  return *takeProperty(gap, key);
}

BoardSource sourceOf(std::span<const TextLine> rows, Gap notes, std::optional<Tiling> otherwise) {
  BoardSource source{.firstLine = rows.front().number, .tiling = takeTiling(notes)};
  if (!source.tiling) source.tiling = otherwise;
  for (const TextLine& row : rows) source.lines.push_back({row.text, row.number});
  const TextLine* tags = findProperty(notes, "boxorder", Where::Anywhere);
  source.tagLine = tags != nullptr ? tags->number : source.firstLine;
  source.tags = {takeProperty(notes, "boxorder", Where::Anywhere).value_or(""),
                 takeProperty(notes, "goalorder", Where::Anywhere).value_or("")};
  source.locks.doors = takeLockList(notes, "doors", source.lockLine);
  source.locks.keys = takeLockList(notes, "keys", source.lockLine);
  return source;
}

}  // namespace

Collection readText(std::string_view text, std::optional<Tiling> hint) {
  Collection collection;
  std::vector<TextLine> lines = scanLines(text, collection.hiddenComments);
  auto board = std::ranges::find_if(lines, isRow);
  if (board == lines.end()) return {};
  std::vector<Gap> gaps{Gap(lines.begin(), board)};
  if (const auto declared = takeTiling(gaps.front())) hint = declared;

  std::vector<BoardSource> sources;
  while (board != lines.end()) {
    const auto end = std::find_if_not(board, lines.end(), isRow);
    const auto next = std::find_if(end, lines.end(), isRow);
    gaps.emplace_back(end, next);
    sources.push_back(sourceOf({board, end}, gaps.back(), hint));
    board = next;
  }

  const auto setups = readBoards(sources);
  for (std::size_t i = 0; i < setups.size(); ++i)
    markMoves(gaps[i + 1], *setups[i], i + 1 == setups.size());
  std::vector<Heading> headings = takeHeadings(gaps);

  describeCollection(collection, gaps.front());
  collection.levels.resize(setups.size());
  for (std::size_t i = 0; i < setups.size(); ++i) {
    collection.levels[i].setup = setups[i];
    describeLevel(collection.levels[i], std::move(headings[i]), gaps[i + 1]);
  }
  return collection;
}

}  // namespace nudge::crates
