#include "record/exchange/saved_games.h"

#include <algorithm>
#include <limits>

#include "puzzle/replayer.h"
#include "record/exchange/export_notes.h"
#include "record/kept_solutions.h"
#include "record/saved_history.h"
#include "record/wins.h"

namespace nudge {
namespace {

// Another program's game in progress is a line too.
std::optional<ExportNote::OfLine> lineIn(const SavedGame& game, Replayer& replayer) {
  if (const auto note = exportNoteOf(game)) return note->line;
  if (!isSavegame(game) || !isSnapshot(game, replayer.replay(game.moves))) return std::nullopt;
  return ExportNote::OfLine{.cursor = std::numeric_limits<std::size_t>::max()};
}

// Returns where it ends, if it is new.
std::optional<Moment> importLine(const Moves& moves, const ExportNote::OfLine& note,
                                 Timeline& timeline) {
  const History& history = timeline.history();
  const auto isKept = [&](const Line& line) {
    return line.moves == moves && line.label.isBookmark == note.isBookmark &&
           (note.name.empty() || line.label.name == note.name);
  };
  if (moves.empty() || std::ranges::any_of(history.lines(), isKept)) return std::nullopt;

  const Moment before = history.now();
  const Assistance assistance = note.assistance;
  const bool isSeen = assistance == Assistance::Hints || assistance == Assistance::AllWarnings;
  LineLabel label{.number = history.unusedNumber(),
                  .name = note.name,
                  .seen = isSeen ? assistance : Assistance::None};
  timeline.beginLine(label, {});
  timeline.append(moves, assistance);
  // Its win is among the exported solutions, unless the player deleted it.
  if (const auto win = winAt(timeline, history.now())) label.settledWin = win->cursor;
  timeline.goTo(before);
  label.isBookmark = note.isBookmark;
  timeline.relabel(label);
  return Moment{label.number, moves.size()};
}

using NotedLine = std::pair<const SavedGame*, ExportNote::OfLine>;

std::size_t importLines(const Setup& setup, std::span<const NotedLine> lines, PlayMode mode,
                        Progress& progress) {
  SavedHistory saved(progress, setup, mode);
  Timeline timeline = saved.restore();
  std::size_t added = 0;
  for (const auto& [game, note] : lines) {
    if (setup.modeOf(game->moves) != mode) continue;
    ParsedMoves parsed;
    try {
      parsed = timeline.start().notation().read(game->moves);
    } catch (const InputError&) {
      continue;  // It is among the failures.
    }
    const std::optional<Moment> end = importLine(parsed.moves, note, timeline);
    if (!end) continue;
    ++added;
    if (note.cursor && timeline.history().line().moves.empty())
      timeline.goTo({end->line, std::min(parsed.mark.value_or(*note.cursor), end->cursor)});
  }
  if (added > 0) saved.save(timeline);
  return added;
}

}  // namespace

ImportCount& ImportCount::operator+=(const ImportCount& more) {
  levels += more.levels;
  solutions += more.solutions;
  lines += more.lines;
  collections += more.collections;
  notOwn += more.notOwn;
  failures.insert(failures.end(), more.failures.begin(), more.failures.end());
  return *this;
}

bool hasGamesToImport(const LevelRecord& level) {
  Replayer replayer(*level.setup);
  return std::ranges::any_of(level.games, [&](const SavedGame& game) {
    return lineIn(game, replayer) || (claimOf(game) && replayer.wins(game.moves));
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

ImportCount importGames(const LevelRecord& level, Progress& progress, std::string_view place) {
  ImportCount count;
  Replayer replayer(*level.setup);
  std::optional<KeptSolutions> solutions;
  std::vector<NotedLine> lines;
  for (const SavedGame& game : level.games) {
    const auto line = lineIn(game, replayer);
    if (line) lines.emplace_back(&game, *line);
    const auto written = replayer.solutionIn(game.moves);
    if (!written) {
      const std::string title = game.title.empty() ? "" : " (" + game.title + ")";
      if (Replay replay = replayer.replay(game.moves); !isSnapshot(game, replay))
        count.failures.push_back(
            {std::string(place) + title, std::move(replay), level.setup->scoring()});
      continue;
    }
    const std::optional<Solution> claim = claimOf(game);
    count.notOwn += !claim && !line;
    if (!claim) continue;
    if (isOwn(claim->origin)) count.levels = 1;
    if (!solutions) solutions.emplace(progress, level.setup);
    count.solutions += exportNoteOf(game) ? solutions->restore(*written, *claim)
                                          : solutions->add(*written, *claim);
  }
  if (lines.empty() || level.setup->problem()) return count;
  for (const PlayMode mode : modesOf(*level.setup))
    count.lines += importLines(*level.setup, lines, mode, progress);
  return count;
}

}  // namespace nudge
