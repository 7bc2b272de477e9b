#pragma once

#include "files/collection_files.h"
#include "files/collection_writing.h"
#include "record/store/store.h"

namespace nudge {

// Writes the collection from `address` with the player's games. If `path` is its own file, that is
// read again first, as it may have changed. Throws InputError.
SaveReport exportCollection(const Collection& collection, const Address& address, const ReadAs& as,
                            Store& store, const std::filesystem::path& path);

}  // namespace nudge
