#pragma once

#include "library/files/collection_files.h"

// Saving into a file that the player has, without touching any other byte of it.
namespace nudge {

// A level in a file. It is known by its board, since the file may have changed since it was read.
struct LevelOrigin {
  std::string file;
  ReadAs readAs;
  std::size_t index = 0;
  std::string board;  // Its exact text.
};

// Puts the level in place of `origin` if the file still has that, and otherwise at its end,
// creating it if need be. Throws InputError rather than lose anything of the level or the file.
LevelOrigin saveLevel(const LevelRecord& level, const LevelOrigin& origin);

// The same for several levels, which go at the end. A new file gets the collection's title.
void appendLevels(const Collection& added, const std::string& file, const ReadAs& as);

}  // namespace nudge
