#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "puzzle/assistance.h"
#include "puzzle/replayer.h"
#include "puzzle/setup.h"

namespace nudge {

// Moves stored in a file, which may be wrong or unfinished.
struct SavedGame {
  std::string title;
  std::string moves;
  std::string notes;

  friend bool operator==(const SavedGame&, const SavedGame&) = default;
};

// The notes on a saved game that Nudge shares with other programs. They are JSoko's, and cannot
// change.
inline constexpr std::string_view kOwnSolutionNote = "Own solution";
inline constexpr std::string_view kSolutionNameNote = "Solution name";

// About how much memory the games take.
std::size_t bytesOf(std::span<const SavedGame> games);

struct LevelRecord {
  std::string title;
  std::string author;  // Empty if only the collection names one.
  std::string notes;
  std::vector<SavedGame> games;
  std::shared_ptr<const Setup> setup;
  std::string file;          // Set only for a level of a folder or an archive.
  std::string fileEncoding;  // The encoding that the player chose, if it applies to that file.
};

struct Collection {
  std::string title;
  std::string author;
  std::string notes;
  std::vector<LevelRecord> levels;
  std::string hiddenComments;         // Never shown, but written back where the format has a place.
  std::vector<std::string> warnings;  // About what could not be read in it or beside it.
  std::string encodingNotice;         // Says so if its text may be garbled.
  std::set<std::string> unread;       // What its files hold that has no place here, in words.

  const std::string& authorOf(const LevelRecord& level) const {
    return level.author.empty() ? author : level.author;
  }
};

// Whether the game is legal, unfinished, and titled as a game in progress. It then makes no claim
// to be a solution, and has not failed as one.
bool isSnapshot(const SavedGame& game, const Replay& replay);

// The level's saved games that win.
std::vector<WrittenSolution> solutionsOf(const LevelRecord& level);

// The level's title, or "Level 12" if it has none but its number.
std::string captionOf(const LevelRecord& level, std::size_t index);

// What follows "KEY:" on the first line of the notes that starts so.
std::optional<std::string_view> noteIn(std::string_view notes, std::string_view key);
inline std::optional<std::string_view> noteOf(const LevelRecord& level, std::string_view key) {
  return noteIn(level.notes, key);
}

// Forward, unless the level has the note "Play: reverse".
PlayMode usualModeOf(const LevelRecord& level);

// What a lesson needs in order to be followed, from a note such as "Assistance: Everything".
Assistance leastAssistanceFor(const LevelRecord& level);

// The index for a level number, which counts from 1. Throws InputError, naming `file`.
std::size_t indexOfLevel(const Collection& collection, std::size_t number, std::string_view file);

}  // namespace nudge
