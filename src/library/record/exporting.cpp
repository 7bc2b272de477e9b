#include "library/record/exporting.h"

#include <algorithm>

#include "library/record/saved_games.h"

namespace nudge {

SaveReport exportCollection(const Collection& collection, const Address& address, const ReadAs& as,
                            Store& store, const std::filesystem::path& path) {
  const auto refuse = [&](const std::string& cause) {
    return InputError(path.string(), {0, cause + "; name another file"});
  };
  if (std::ranges::any_of(collection.levels,
                          [&](const LevelRecord& level) { return isSameFile(level.file, path); }))
    throw refuse("this file is a part of the collection");
  Sqlite snapshot = store.snapshot();
  Progress progress(snapshot);
  if (!isSameFile(address, path)) return saveCollection(withOwnGames(collection, progress), path);

  const Collection latest = loadCollection(address, as);
  // Exports are in UTF-8, which the encoding that is remembered for the file would garble.
  if (!latest.encodingNotice.empty() || !as.encoding.empty())
    throw refuse("this is the collection's own file, and writing it would change its encoding");
  return saveCollection(withOwnGames(latest, progress), path);
}

}  // namespace nudge
