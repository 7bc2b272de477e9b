#include "record/exchange/exporting.h"

#include <algorithm>
#include <map>

#include "base/text.h"
#include "files/differences.h"
#include "puzzle/replayer.h"
#include "record/exchange/export_notes.h"
#include "record/kept_solutions.h"
#include "record/saved_history.h"

namespace nudge {
namespace {

// The indexes of games, by their moves.
using GamePool = std::multimap<std::string, std::size_t>;

// Each game is handed out once, and the earliest first.
std::optional<std::size_t> takeFrom(GamePool& pool, const std::string& moves) {
  const auto first = pool.lower_bound(moves);
  if (first == pool.end() || first->first != moves) return std::nullopt;
  return pool.extract(first).mapped();
}

// Adds the record's games to those of one level. A game that is there already only gets a note.
class LevelExport {
 public:
  LevelExport(const LevelRecord& level, ExportTo target) : setup_(*level.setup), target_(target) {
    for (const SavedGame& game : level.games) {
      std::optional<ExportNote> earlier = exportNoteOf(game);
      if (earlier) earlier->solution = claimOf(game);
      // What an earlier export said may be of another player.
      entries_.push_back({game, target == ExportTo::OwnFile ? earlier : ExportNote(),
                          earlier && earlier->line && !earlier->solution});
    }
  }

  void addSolutions(const KeptSolutions& solutions) {
    if (solutions.all().empty()) return;
    // The solver may find a solution that the player has in their own file, which stays theirs.
    GamePool players;
    GamePool others;
    Replayer replayer(setup_);
    for (std::size_t index = 0; index < entries_.size(); ++index) {
      const SavedGame& game = entries_[index].game;
      auto written = isSavegame(game) ? std::nullopt : replayer.solutionIn(game.moves);
      if (!written || entries_[index].isMereLine) continue;
      const auto claim = target_ == ExportTo::OwnFile ? claimOf(game) : std::nullopt;
      (claim && isOwn(claim->origin) ? players : others).emplace(std::move(written->moves), index);
    }
    for (const KeptSolution& kept : solutions.all()) {
      auto same = isOwn(kept.stored.origin) ? takeFrom(players, kept.moves) : std::nullopt;
      if (!same) same = takeFrom(others, kept.moves);
      Entry& entry =
          same ? entries_[*same]
               : add("Solution " + setup_.scoring().abbreviate(kept.replay.score), kept.moves);
      if (!entry.note) entry.note.emplace();
      entry.note->solution = kept.stored;
    }
  }

  void addLines(const Timeline& timeline, PlayMode mode) {
    const History& history = timeline.history();
    const Notation& notation = timeline.start().notation();
    // A level that has just been won leaves nothing to resume.
    const bool hasSavegame = mode == PlayMode::Forward && !history.line().moves.empty() &&
                             !(history.atEnd() && timeline.game().solved());
    if (mode == PlayMode::Forward)
      dropEarlierStatesOf(notation.writeAs(Notation::Form::Exact, history.line().moves));
    GamePool pool;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
      Entry& entry = entries_[index];
      if (!entry.note || setup_.modeOf(entry.game.moves) != mode) continue;
      if (entry.note->line) entry.note->line->cursor.reset();
      pool.emplace(entry.isMereLine ? unmarked(entry.game) : entry.game.moves, index);
    }
    for (const Line& line : history.lines()) {
      if (line.moves.empty() || (hasSavegame && &line == &history.line())) continue;
      const std::string moves = notation.writeAs(Notation::Form::Exact, line.moves);
      const auto same = takeFrom(pool, moves);
      Entry& entry = same ? entries_[*same] : add("", moves);
      if (!same || entry.isMereLine)
        entry.game = {"Snapshot " + line.label.title(), moves, entry.game.notes};
      entry.note->line = noteOn(line, history);
      entry.isMereLine = false;
    }
    if (hasSavegame) addSavegame(history, notation);
  }

  std::vector<SavedGame> games() && {
    std::vector<SavedGame> games;
    games.reserve(entries_.size());
    for (Entry& entry : entries_) {
      if (entry.note) setExportNote(entry.game, *entry.note);
      games.push_back(std::move(entry.game));
    }
    return games;
  }

 private:
  struct Entry {
    SavedGame game;
    std::optional<ExportNote> note;  // Without one, the game stays as it is.
    bool isMereLine = false;         // Of an earlier export, and not yet of this one.
  };

  static std::string unmarked(const SavedGame& game) {
    return isSavegame(game) ? replaceAll(game.moves, "*", "") : game.moves;
  }

  static ExportNote::OfLine noteOn(const Line& line, const History& history) {
    return {line.label.isBookmark, line.label.name, line.assistanceUpTo(line.moves.size()),
            &line == &history.line() ? std::optional(history.cursor()) : std::nullopt};
  }

  Entry& add(std::string title, std::string moves) {
    return entries_.emplace_back(Entry{{std::move(title), std::move(moves)}, ExportNote()});
  }

  // Otherwise each export over the last would leave one more.
  void dropEarlierStatesOf(const std::string& presentLine) {
    std::erase_if(entries_, [&](const Entry& entry) {
      return entry.isMereLine && isSavegame(entry.game) &&
             presentLine.starts_with(unmarked(entry.game));
    });
  }

  // Any other savegame would be resumed in this one's place, and so becomes a snapshot.
  void addSavegame(const History& history, const Notation& notation) {
    const Line& line = history.line();
    const std::string moves = notation.writeAs(Notation::Form::Exact, line.moves);
    std::erase_if(entries_, [&](const Entry& entry) {
      return entry.isMereLine && entry.game.moves == moves;
    });
    for (Entry& entry : entries_) {
      if (isSavegame(entry.game)) entry.game.title = "Snapshot";
    }
    add(std::string(kSavegameTitle), notation.writeMarked(line.moves, history.cursor()))
        .note->line = noteOn(line, history);
  }

  const Setup& setup_;
  ExportTo target_;
  std::vector<Entry> entries_;
};

// As the file has that the library's copy was made from. An earlier export has a note on each game.
bool hasGamesOfItsOwnFor(const Collection& collection, const std::filesystem::path& path,
                         const ReadAs& as) try {
  const Collection other = loadCollection(path.string(), as);
  const auto hasUnnotedGame = [](const LevelRecord& level) {
    return !std::ranges::all_of(
        level.games, [](const SavedGame& game) { return exportNoteOf(game).has_value(); });
  };
  return std::ranges::any_of(other.levels, hasUnnotedGame) &&
         surplusOf(collection, other).isEmpty();
} catch (const InputError&) {
  return false;
}

}  // namespace

Collection withOwnGames(Collection collection, Progress& progress, ExportTo target) {
  for (LevelRecord& level : collection.levels) {
    if (level.setup->problem()) continue;
    LevelExport exported(level, target);
    exported.addSolutions(KeptSolutions(progress, level.setup));
    for (const PlayMode mode : modesOf(*level.setup)) {
      if (const SavedHistory saved(progress, *level.setup, mode); !saved.isEmpty())
        exported.addLines(saved.restore(), mode);
    }
    level.games = std::move(exported).games();
  }
  return collection;
}

SaveReport exportCollection(const Collection& collection, const Address& address, const ReadAs& as,
                            Store& store, const std::filesystem::path& path) {
  const auto refuse = [&](const std::string& cause) {
    return InputError(path.string(), cause + "; name another file");
  };
  if (std::ranges::any_of(collection.levels,
                          [&](const LevelRecord& level) { return isSameFile(level.file, path); }))
    throw refuse("this file is a part of the collection");
  Sqlite snapshot = store.snapshot();
  Progress progress(snapshot);
  if (!isSameFile(address, path) && !hasGamesOfItsOwnFor(collection, path, as))
    return saveCollection(withOwnGames(collection, progress), path);

  const Collection latest = loadCollection(path.string(), as);
  // Exports are in UTF-8, which the encoding that is remembered for the file would garble.
  if (!latest.encodingNotice.empty() || !as.encoding.empty())
    throw refuse("this is the collection's own file, and writing it would change its encoding");
  return saveCollection(withOwnGames(latest, progress, ExportTo::OwnFile), path);
}

}  // namespace nudge
