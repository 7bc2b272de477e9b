#include "record/exchange/exporting.h"

#include <algorithm>

#include "files/differences.h"
#include "record/exchange/export_notes.h"
#include "record/exchange/own_games.h"

namespace nudge {
namespace {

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
