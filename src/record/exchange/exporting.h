#pragma once

#include "files/collection_files.h"
#include "files/collection_writing.h"
#include "puzzle/collection.h"
#include "record/progress.h"
#include "record/store/store.h"

namespace nudge {

// The games that a collection came with are not the player's, unless the record has them too. An
// export to another file says so of them, and one over the collection's own leaves them as they
// are.
enum class ExportTo : bool { AnotherFile, OwnFile };

// The collection with every solution, line and bookmark that is kept for its levels among their
// saved games. Notes on each game say what it is, so that importing gives it all back.
Collection withOwnGames(Collection collection, Progress& progress,
                        ExportTo target = ExportTo::AnotherFile);

// Writes the collection from `address` with the player's games. If `path` is its own file, that is
// read again first, as it may have changed. Throws InputError.
SaveReport exportCollection(const Collection& collection, const Address& address, const ReadAs& as,
                            Store& store, const std::filesystem::path& path);

}  // namespace nudge
