#include "library/record/saved_games.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "library/record/kept_solutions.h"
#include "library/record/saved_history.h"
#include "library/record/wins.h"
#include "library/store/help_numbers.h"

namespace nudge {
namespace {

// The notes on an exported game. They are part of the file formats, and cannot change.
constexpr std::string_view kNotePrefix = "Nudge ";
constexpr std::string_view kOrigin =
    "Nudge origin";  // "none" if it is no solution of the player's.
constexpr std::string_view kHelp = "Nudge help";
constexpr std::string_view kName = "Nudge name";
constexpr std::string_view kStar = "Nudge star";
constexpr std::string_view kProved = "Nudge proved";
constexpr std::string_view kLine = "Nudge line";  // Its name, if it has one.
constexpr std::string_view kBookmark = "Nudge bookmark";
constexpr std::string_view kLineHelp = "Nudge line help";
constexpr std::string_view kCursor = "Nudge cursor";  // On the line that the player is on.

void addNote(SavedGame& game, std::string_view key, std::string_view value) {
  appendLine(game.notes, trimEnd(fmt::format("{}: {}", key, value)));
}

void addNote(SavedGame& game, std::string_view key, Help help) {
  addNote(game, key, fmt::format("{} ({})", numberOf(help), nameOf(help)));
}

std::optional<std::uint32_t> numberIn(const SavedGame& game, std::string_view key) {
  const auto parts = words(noteIn(game.notes, key).value_or(""));
  return parts.empty() ? std::nullopt : parseNumber<std::uint32_t>(parts.front());
}

Help helpIn(const SavedGame& game, std::string_view key) {
  return helpNumbered(numberIn(game, key).value_or(numberOf(Help::Unknown)));
}

bool isLineOrBookmark(const SavedGame& game) {
  return noteIn(game.notes, kLine) || noteIn(game.notes, kBookmark);
}

// What an earlier export said may be of another player, or no longer true.
void dropOwnNotes(SavedGame& game) {
  if (!noteIn(game.notes, kOrigin)) return;
  std::string rest;
  for (const std::string_view line : split(game.notes, '\n')) {
    if (!line.starts_with(kNotePrefix)) appendLine(rest, line);
  }
  game.notes = rest;
}

void addSolutions(LevelRecord& level, Progress& progress) {
  const KeptSolutions solutions(progress, level.setup);
  if (solutions.all().empty()) return;
  std::vector<std::string> inFile;
  for (const SavedGame& game : level.games)
    inFile.push_back(solutionIn(*level.setup, game.moves).value_or(WrittenSolution()).moves);
  for (const KeptSolution& kept : solutions.all()) {
    const Solution& solution = kept.stored;
    const auto same = std::ranges::find(inFile, kept.moves);
    SavedGame& game =
        same != inFile.end()
            ? level.games[same - inFile.begin()]
            : level.games.emplace_back(SavedGame{
                  "Solution " + level.setup->scoring().abbreviate(kept.replay.score), kept.moves});
    if (same != inFile.end()) same->clear();
    addNote(game, kOrigin, nameOf(solution.origin));
    if (solution.origin == Origin::Played) addNote(game, kHelp, solution.help);
    if (!solution.name.empty()) addNote(game, kName, solution.name);
    if (solution.hasEarlyStar) addNote(game, kStar, "yes");
    if (solution.provedBest.any())
      addNote(game, kProved, std::to_string(solution.provedBest.to_ulong()));
  }
}

void addLines(LevelRecord& level, const Timeline& timeline) {
  for (const Line& line : timeline.history().lines()) {
    if (line.moves.empty()) continue;
    const std::string moves =
        timeline.start().notation().writeAs(Notation::Form::Exact, line.moves);
    const auto same = std::ranges::find_if(level.games, [&](const SavedGame& game) {
      return game.moves == moves && !isLineOrBookmark(game);
    });
    SavedGame& game =
        same != level.games.end()
            ? *same
            : level.games.emplace_back(SavedGame{"Snapshot " + line.label.title(), moves});
    addNote(game, line.label.isBookmark ? kBookmark : kLine, line.label.name);
    addNote(game, kLineHelp, line.helpUpTo(line.moves.size()));
    if (&line == &timeline.history().line())
      addNote(game, kCursor, std::to_string(timeline.history().cursor()));
  }
}

// Returns where it ends, if it is new.
std::optional<Moment> importLine(const SavedGame& game, Timeline& timeline) {
  const auto bookmark = noteIn(game.notes, kBookmark);
  const std::string name(bookmark ? *bookmark : *noteIn(game.notes, kLine));
  Moves moves;
  try {
    moves = timeline.start().notation().read(game.moves).moves;
  } catch (const InputError&) {
    return std::nullopt;
  }
  const History& history = timeline.history();
  const auto isKept = [&](const Line& line) {
    return line.moves == moves && line.label.isBookmark == bookmark.has_value() &&
           (name.empty() || line.label.name == name);
  };
  if (moves.empty() || std::ranges::any_of(history.lines(), isKept)) return std::nullopt;

  const Moment before = history.now();
  const Help help = helpIn(game, kLineHelp);
  const bool isSeen = help == Help::Hints || help == Help::AllWarnings;
  LineLabel label{
      .number = history.unusedNumber(), .name = name, .seen = isSeen ? help : Help::None};
  timeline.beginLine(label, {});
  timeline.append(moves, help);
  // Its win is among the exported solutions, unless the player deleted it.
  if (const auto win = winAt(timeline, history.now())) label.settledWin = win->cursor;
  timeline.goTo(before);
  label.isBookmark = bookmark.has_value();
  timeline.relabel(label);
  return Moment{label.number, moves.size()};
}

std::size_t importLines(const LevelRecord& level, PlayMode mode, Progress& progress) {
  SavedHistory saved(progress, *level.setup, mode);
  Timeline timeline = saved.restore();
  std::size_t added = 0;
  for (const SavedGame& game : level.games) {
    if (!isLineOrBookmark(game) || level.setup->modeOf(game.moves) != mode) continue;
    const std::optional<Moment> end = importLine(game, timeline);
    if (!end) continue;
    ++added;
    const auto cursor = numberIn(game, kCursor);
    if (cursor && timeline.history().line().moves.empty())
      timeline.goTo({end->line, std::min<std::size_t>(*cursor, end->cursor)});
  }
  if (added > 0) saved.save(timeline);
  return added;
}

}  // namespace

Collection withOwnGames(Collection collection, Progress& progress) {
  for (LevelRecord& level : collection.levels) {
    if (level.setup->problem()) continue;
    std::ranges::for_each(level.games, dropOwnNotes);
    addSolutions(level, progress);
    for (const PlayMode mode : modesOf(*level.setup)) {
      if (const SavedHistory saved(progress, *level.setup, mode); !saved.isEmpty())
        addLines(level, saved.restore());
    }
    for (SavedGame& game : level.games) {
      if (!noteIn(game.notes, kOrigin)) addNote(game, kOrigin, "none");
    }
  }
  return collection;
}

ImportCount& ImportCount::operator+=(const ImportCount& more) {
  levels += more.levels;
  solutions += more.solutions;
  lines += more.lines;
  collections += more.collections;
  notOwn += more.notOwn;
  notWinning += more.notWinning;
  if (firstNotWinning.empty()) firstNotWinning = more.firstNotWinning;
  return *this;
}

bool hasGamesToImport(const LevelRecord& level) {
  return std::ranges::any_of(level.games, [&](const SavedGame& game) {
    const auto origin = noteIn(game.notes, kOrigin);
    return isLineOrBookmark(game) ||
           ((!origin || originNamed(*origin)) && solutionIn(*level.setup, game.moves));
  });
}

bool isWorthImporting(const Collection& collection, Progress& progress) {
  constexpr std::size_t kSamples = 20;
  std::vector<const LevelRecord*> withGames;
  for (const LevelRecord& level : collection.levels) {
    if (!level.games.empty()) withGames.push_back(&level);
  }
  for (std::size_t index = 0; index < withGames.size(); index += withGames.size() / kSamples + 1) {
    const LevelRecord& level = *withGames[index];
    if (!level.setup->problem() && hasGamesToImport(level) &&
        !KeptSolutions(progress, level.setup).isSolved())
      return true;
  }
  return false;
}

ImportCount importGames(const LevelRecord& level, Progress& progress) {
  ImportCount count;
  if (level.games.empty() || level.setup->problem()) return count;
  KeptSolutions solutions(progress, level.setup);
  for (const SavedGame& game : level.games) {
    const auto noted = noteIn(game.notes, kOrigin);
    const std::optional<Origin> origin = noted ? originNamed(*noted) : Origin::Imported;
    const auto written = solutionIn(*level.setup, game.moves);
    count.notOwn += written && !origin && !isLineOrBookmark(game);
    count.notWinning += !written && !noted;
    if (!written || !origin) continue;
    if (isOwn(*origin)) count.levels = 1;
    if (!noted) {
      count.solutions += solutions.add(
          *written, {.origin = *origin, .name = game.title == "Solution" ? "" : game.title});
      continue;
    }
    count.solutions +=
        solutions.restore(*written, {.origin = *origin,
                                     .help = helpIn(game, kHelp),
                                     .name = std::string(noteIn(game.notes, kName).value_or("")),
                                     .hasEarlyStar = noteIn(game.notes, kStar).has_value(),
                                     .provedBest = numberIn(game, kProved).value_or(0)});
  }
  if (std::ranges::none_of(level.games, isLineOrBookmark)) return count;
  for (const PlayMode mode : modesOf(*level.setup))
    count.lines += importLines(level, mode, progress);
  return count;
}

}  // namespace nudge
