#pragma once

#include <optional>

#include "library/collection_files.h"
#include "library/store/store.h"

// Keeping the work of an editor.
namespace nudge {

// A level in a file. It is known by its board, since the file may have changed since it was read.
struct LevelOrigin {
  std::string file;
  std::optional<Tiling> tiling;  // As the file was read.
  std::size_t index = 0;
  std::string board;  // Its exact text.
};

// Puts the level in place of `origin` if the file still has that, and otherwise at its end,
// creating it if need be. Throws InputError rather than lose anything of the level or the file.
LevelOrigin saveLevel(const LevelRecord& level, const LevelOrigin& origin);

// Unsaved work, kept in the progress database until it is saved or given up.
struct StoredDraft {
  std::int64_t id = 0;
  LevelRecord level;
  LevelOrigin origin;

  static std::int64_t newId();
};

void storeDraft(Store& store, const StoredDraft& draft);
void dropDraft(Store& store, std::int64_t id);
std::optional<StoredDraft> latestDraft(Store& store);

}  // namespace nudge
