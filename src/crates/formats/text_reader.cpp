#include "crates/formats/text_reader.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "crates/formats/board_reader.h"
#include "crates/formats/text_games.h"
#include "crates/formats/tiling_names.h"

namespace nudge::crates {
namespace {

using LineKind = TextLine::Kind;

bool isRow(const TextLine& line) { return line.kind == LineKind::Row; }

enum class Where : bool { OutsideComments, Anywhere };

TextLine* findProperty(Gap gap, std::string_view key, Where where = Where::OutsideComments) {
  for (TextLine& line : gap) {
    const bool eligible =
        line.isProse() || (where == Where::Anywhere && line.kind == LineKind::Quoted);
    const std::string_view start = trim(line.text).substr(0, key.size());
    if (!eligible || !equalsIgnoringCase(start, key)) continue;
    const auto property = propertyOf(line.text);
    if (property && property->is(key)) return &line;
  }
  return nullptr;
}

std::optional<std::string> takeProperty(Gap gap, std::string_view key, LevelPlaces& places,
                                        Where where = Where::OutsideComments) {
  TextLine* line = findProperty(gap, key, where);
  if (line == nullptr) return std::nullopt;
  line->kind = LineKind::Taken;
  return std::string(places.properties[key] = propertyOf(line->text)->value);
}

// Any other "Game:", such as "Multiban", stays an ordinary note.
std::optional<Tiling> takeTiling(Gap gap, LevelPlaces& places) {
  const TextLine* line = findProperty(gap, "game");
  if (line == nullptr || !tilingOfGameName(propertyOf(line->text)->value)) return std::nullopt;
  return tilingOfGameName(*takeProperty(gap, "game", places));
}

std::string takeAuthor(Gap gap, LevelPlaces& places) {
  if (auto author = takeProperty(gap, "author", places)) return *author;
  const TextLine* copyright = findProperty(gap, "copyright");
  return copyright != nullptr ? std::string(propertyOf(copyright->text)->value) : "";
}

bool isMereNumber(std::string_view title) {
  if (title.starts_with("Level ")) title.remove_prefix(6);
  return consistsOf(title, "0123456789");
}

void describeLevel(LevelRecord& level, LevelPlaces& places, Heading heading, Gap gap) {
  std::vector<TextLine>& lines = heading.notes;
  lines.insert(lines.end(), gap.begin(), gap.end());
  for (PlacedGame& placed : takeGames(lines, *level.setup)) {
    level.games.push_back(std::move(placed.game));
    places.games.push_back(placed.moves);
  }
  places.heading = heading.place;
  level.title = takeProperty(lines, "title", places).value_or(heading.title);
  level.author = takeAuthor(lines, places);
  if (heading.title != level.title && !isMereNumber(heading.title)) {
    lines.insert(lines.begin(), {heading.title});
  }
  level.notes = notesOf(lines);
}

void describeCollection(Collection& collection, Gap header, LevelPlaces& places) {
  constexpr std::size_t kLongestName = 40;
  for (const std::string_view key : {"collection", "set", "title"}) {
    if (collection.title.empty()) collection.title = takeProperty(header, key, places).value_or("");
  }
  const bool opensWithName = header.size() > 1 && header[0].kind == LineKind::Comment &&
                             header[1].kind == LineKind::Blank &&
                             header[0].text.size() <= kLongestName && !propertyOf(header[0].text);
  if (collection.title.empty() && opensWithName) {
    collection.title = header[0].text;
    header[0].kind = LineKind::Taken;
  }
  collection.author = takeAuthor(header, places);
  collection.notes = notesOf(header);
}

std::string takeLockList(Gap gap, std::string_view key, LevelPlaces& places, int& lineNumber) {
  const TextLine* line = findProperty(gap, key);
  if (line == nullptr || !looksLikeLockList(propertyOf(line->text)->value)) return {};
  lineNumber = line->number;
  return *takeProperty(gap, key, places);
}

BoardSource sourceOf(std::span<const TextLine> rows, Gap notes, std::optional<Tiling> otherwise,
                     LevelPlaces& places) {
  BoardSource source{.firstLine = rows.front().number, .tiling = takeTiling(notes, places)};
  if (!source.tiling) source.tiling = otherwise;
  for (const TextLine& row : rows) {
    source.lines.push_back({row.text, row.number});
    places.rows.push_back(row.text);
  }
  const TextLine* tags = findProperty(notes, "boxorder", Where::Anywhere);
  source.tagLine = tags != nullptr ? tags->number : source.firstLine;
  source.tags = {takeProperty(notes, "boxorder", places, Where::Anywhere).value_or(""),
                 takeProperty(notes, "goalorder", places, Where::Anywhere).value_or("")};
  source.locks.doors = takeLockList(notes, "doors", places, source.lockLine);
  source.locks.keys = takeLockList(notes, "keys", places, source.lockLine);
  return source;
}

// The last line in a level's gap that is not blank and comes before the next level's heading.
std::optional<std::string_view> lastOwnLine(Gap gap, const Heading* next) {
  const auto isNextLevels = [next](const TextLine& line) {
    return next != nullptr && next->firstLine != 0 && line.number >= next->firstLine;
  };
  const auto found = std::find_if(gap.rbegin(), gap.rend(), [&](const TextLine& line) {
    return line.kind != LineKind::Blank && !isNextLevels(line);
  });
  return found != gap.rend() ? std::optional(found->text) : std::nullopt;
}

Collection readWithPlaces(std::string_view text, std::optional<Tiling> hint,
                          std::vector<LevelPlaces>& places) {
  Collection collection;
  std::vector<TextLine> lines = scanLines(text, collection.hiddenComments);
  auto board = std::ranges::find_if(lines, isRow);
  if (board == lines.end()) return {};
  std::vector<Gap> gaps{Gap(lines.begin(), board)};
  LevelPlaces header;
  if (const auto declared = takeTiling(gaps.front(), header)) hint = declared;

  std::vector<BoardSource> sources;
  while (board != lines.end()) {
    const auto end = std::find_if_not(board, lines.end(), isRow);
    const auto next = std::find_if(end, lines.end(), isRow);
    gaps.emplace_back(end, next);
    sources.push_back(sourceOf({board, end}, gaps.back(), hint, places.emplace_back()));
    board = next;
  }

  const auto setups = readBoards(sources);
  for (std::size_t i = 0; i < setups.size(); ++i)
    markMoves(gaps[i + 1], *setups[i], i + 1 == setups.size());
  std::vector<Heading> headings = takeHeadings(gaps);

  describeCollection(collection, gaps.front(), header);
  collection.levels.resize(setups.size());
  for (std::size_t i = 0; i < setups.size(); ++i) {
    const Heading* next = i + 1 < headings.size() ? &headings[i + 1] : nullptr;
    places[i].lastLine = lastOwnLine(gaps[i + 1], next).value_or(places[i].rows.back());
    collection.levels[i].setup = setups[i];
    describeLevel(collection.levels[i], places[i], std::move(headings[i]), gaps[i + 1]);
  }
  return collection;
}

}  // namespace

Collection readText(std::string_view text, std::optional<Tiling> hint) {
  std::vector<LevelPlaces> places;
  return readWithPlaces(text, hint, places);
}

std::vector<LevelPlaces> findPlaces(std::string_view text, std::optional<Tiling> hint) {
  std::vector<LevelPlaces> places;
  readWithPlaces(text, hint, places);
  return places;
}

}  // namespace nudge::crates
