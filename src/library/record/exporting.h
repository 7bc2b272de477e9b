#pragma once

#include "library/files/collection_files.h"
#include "library/files/collection_writing.h"
#include "library/store/store.h"

namespace nudge {

// Writes the collection from `address` with the player's games. If `path` is its own file, that is
// read again first, as it may have changed. Throws InputError.
SaveReport exportCollection(const Collection& collection, const Address& address, const ReadAs& as,
                            Store& store, const std::filesystem::path& path);

}  // namespace nudge
