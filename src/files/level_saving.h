#pragma once

#include "files/collection_files.h"

// Saving into a file that the player has, without touching any other byte of it.
namespace nudge {

// A level in a file. It is known by its board, since the file may have changed since it was read.
struct LevelOrigin {
  std::string file;
  ReadAs readAs;
  std::size_t index = 0;
  std::string board;  // Its exact text.
  // The level that editing began with, which tells the editor's changes from anybody else's.
  std::optional<LevelRecord> asRead;
};

// Every save reads the file afresh, and so keeps whatever else has been written to it. It throws
// InputError rather than lose anything of the levels or the file.

// Puts the level in place of `origin`, and says where it is now. It goes to the end instead if the
// file no longer has that, or has it with changes that clash. The file is created if need be.
struct SavedLevel {
  LevelOrigin origin;
  bool isAdded = false;
};
SavedLevel saveLevel(const LevelRecord& level, const LevelOrigin& origin);

// Adds levels at the end. A new file gets the collection's title.
void appendLevels(const Collection& added, const std::string& file, const ReadAs& as);

struct NewGames {
  std::size_t index = 0;  // Where the level was when it was read.
  std::shared_ptr<const Setup> setup;
  std::vector<SavedGame> games;
};
// Returns the indexes of the levels that the file no longer has.
std::vector<std::size_t> addGames(std::span<const NewGames> added, const std::string& file,
                                  const ReadAs& as);

// The games whose moves the level does not have.
std::vector<SavedGame> gamesBeyond(std::span<const SavedGame> games, const LevelRecord& level);

}  // namespace nudge
