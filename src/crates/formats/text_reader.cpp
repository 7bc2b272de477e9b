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

// "Name:" may be anyone's, and so only counts for a level that has no other title.
std::string takeTitle(Gap gap, LevelPlaces& places, const std::string& heading) {
  if (auto title = takeProperty(gap, "title", places)) return *title;
  const auto name = isMereNumber(heading) ? takeProperty(gap, "name", places) : std::nullopt;
  if (name) places.properties["title"] = places.properties["name"];
  return name.value_or(heading);
}

void describeLevel(LevelRecord& level, LevelPlaces& places, Heading heading, Gap gap) {
  if (!heading.notes.empty()) heading.notes.insert(heading.notes.end(), gap.begin(), gap.end());
  const Gap lines = heading.notes.empty() ? gap : Gap(heading.notes);
  Replayer replayer(*level.setup);
  std::vector<PlacedGame> games = takeGames(lines, replayer);
  level.games.reserve(games.size());
  for (PlacedGame& placed : games) {
    level.games.push_back(std::move(placed.game));
    places.games.push_back(placed.moves);
  }
  places.heading = heading.place;
  level.title = takeTitle(lines, places, heading.title);
  level.author = takeAuthor(lines, places);
  if (heading.title != level.title && !isMereNumber(heading.title)) level.notes = heading.title;
  if (const std::string notes = notesOf(lines); !notes.empty()) appendLine(level.notes, notes);
}

void describeCollection(Collection& collection, Gap header, LevelPlaces& places) {
  constexpr std::size_t kLongestName = 40;
  for (const std::string_view key : {"collection", "set", "title", "name"}) {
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
  source.lines.reserve(rows.size());
  for (const TextLine& row : rows) source.lines.push_back({row.text, row.number});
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

// Gap i lies before board i, and the last one after all.
std::vector<Gap> gapsIn(std::span<TextLine> lines) {
  std::vector<Gap> gaps;
  Allowance allowance;
  for (auto begin = lines.begin();;) {
    const auto board = std::find_if(begin, lines.end(), isRow);
    gaps.emplace_back(begin, board);
    if (gaps.size() > 1) takeMovesIn(gaps.back(), allowance);
    if (board == lines.end()) return gaps;
    allowance.takeLevel(board->number);
    begin = std::find_if_not(board, lines.end(), isRow);
  }
}

// Only the editor needs the places, which take more memory than a small level does.
class PlaceKeeper {
 public:
  explicit PlaceKeeper(std::vector<LevelPlaces>* kept) : kept_(kept) {}

  LevelPlaces& operator[](std::size_t level) {
    if (kept_ == nullptr) return scratch_ = {};
    if (level == kept_->size()) kept_->emplace_back();
    return (*kept_)[level];
  }

 private:
  std::vector<LevelPlaces>* kept_;
  LevelPlaces scratch_;
};

Gap boardAfter(std::span<const Gap> gaps, std::size_t index) {
  return {gaps[index].data() + gaps[index].size(), gaps[index + 1].data()};
}

std::vector<std::shared_ptr<const CrateSetup>> readSetups(std::span<const Gap> gaps,
                                                          std::optional<Tiling> hint,
                                                          PlaceKeeper& places) {
  std::vector<BoardSource> sources;
  sources.reserve(gaps.size() - 1);
  for (std::size_t i = 0; i + 1 < gaps.size(); ++i)
    sources.push_back(sourceOf(boardAfter(gaps, i), gaps[i + 1], hint, places[i]));
  return readBoards(sources);
}

Collection readWithPlaces(std::string_view text, std::optional<Tiling> hint, PlaceKeeper places) {
  Collection collection;
  std::vector<TextLine> lines = scanLines(text, collection.hiddenComments);
  const std::vector<Gap> gaps = gapsIn(lines);
  if (gaps.size() == 1) return {};
  LevelPlaces header;
  if (const auto declared = takeTiling(gaps.front(), header)) hint = declared;

  const auto setups = readSetups(gaps, hint, places);
  for (std::size_t i = 0; i < setups.size(); ++i) {
    Replayer replayer(*setups[i]);
    markMoves(gaps[i + 1], replayer, i + 1 == setups.size());
  }
  std::vector<Heading> headings = takeHeadings(gaps);

  describeCollection(collection, gaps.front(), header);
  collection.levels.resize(setups.size());
  for (std::size_t i = 0; i < setups.size(); ++i) {
    const Heading* next = i + 1 < headings.size() ? &headings[i + 1] : nullptr;
    LevelPlaces& own = places[i];
    for (const TextLine& row : boardAfter(gaps, i)) own.rows.push_back(row.text);
    own.lastLine = lastOwnLine(gaps[i + 1], next).value_or(own.rows.back());
    collection.levels[i].setup = setups[i];
    describeLevel(collection.levels[i], own, std::move(headings[i]), gaps[i + 1]);
  }
  return collection;
}

}  // namespace

Collection readText(std::string_view text, std::optional<Tiling> hint) {
  return readWithPlaces(text, hint, PlaceKeeper(nullptr));
}

std::vector<LevelPlaces> findPlaces(std::string_view text, std::optional<Tiling> hint) {
  std::vector<LevelPlaces> places;
  readWithPlaces(text, hint, PlaceKeeper(&places));
  return places;
}

}  // namespace nudge::crates
