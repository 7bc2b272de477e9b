#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text_edit.h"
#include "play/edit_tool.h"
#include "play/generator.h"

namespace nudge {

struct ReadOptions {
  std::string fileName;          // Its ending may name a tiling.
  std::optional<Tiling> tiling;  // For levels that do not say.
};

struct WriteOptions {
  std::string ending;  // Chooses the format: ".sok".
  bool runLength = false;
  bool bare = false;  // One level's tiling and board, and nothing else.
};

// What a level of a file is to become. `after` has the same notes, the same Setup object unless the
// board differs, and the games of `before`, perhaps with other moves, ahead of any new ones.
struct LevelChange {
  std::size_t index;
  const LevelRecord& before;
  const LevelRecord& after;
};

struct Written {
  std::string text;
  std::vector<std::string> losses;  // What the format could not hold, in words.
  std::string companion;            // For the first of the puzzle's companionsOf(), if not empty.
};

struct Transform {
  enum class Kind : std::uint8_t {
    Rotate,
    MirrorLeftToRight,
    MirrorTopToBottom,
    Enclose,
    Normalize,
    Tidy,
    Trim
  };

  Kind kind;
  int steps = 1;  // For Rotate: clockwise, in the tiling's own step.
};

// A kind of puzzle: the way from its files to Setups, and through those to Games.
class Puzzle {
 public:
  virtual ~Puzzle() = default;

  // In lower case. Its icon has this name too.
  virtual std::string_view name() const = 0;
  virtual bool hasTilings() const { return false; }
  virtual bool recognises(std::string_view text) const = 0;

  // Both throw InputError. A broken level is no error: its Setup has a problem().
  virtual Collection read(std::string_view text, const ReadOptions& options) const = 0;
  virtual Written write(const Collection& collection, const WriteOptions& options) const = 0;

  // Edits of a file's text that change one level, or add some at the end, and touch nothing else.
  // Where the file's habits leave a choice there are several, the most fitting first; the caller
  // takes one that reads back rightly. Both throw InputError if the format cannot hold a level.
  virtual std::vector<TextEdits> waysToChange(std::string_view text, const ReadOptions& options,
                                              const LevelChange& change) const = 0;
  virtual std::vector<TextEdits> waysToAppend(std::string_view text, const ReadOptions& options,
                                              std::span<const LevelRecord> levels) const = 0;

  // At least one game, from a text that has moves for `setup` but no board.
  virtual std::vector<SavedGame> gamesIn(std::string_view text, const Setup& /*setup*/) const {
    return {{"Solution", std::string(text)}};
  }

  // The files that may hold solutions for the one at `path`, and what the first that exists adds.
  virtual std::vector<std::filesystem::path> companionsOf(
      const std::filesystem::path& path) const = 0;
  virtual void readCompanion(std::string_view text, const ReadOptions& options,
                             Collection& collection) const = 0;

  // None for a puzzle with an editor of its own.
  virtual std::span<const EditTool> editTools() const { return {}; }
  virtual std::shared_ptr<const Setup> blank(Tiling tiling) const = 0;

  virtual std::span<const Generator> generators() const = 0;
  // The ending of its usual format for a collection: ".sok".
  virtual std::string_view usualEnding() const = 0;

  // That of a format which keeps a level exactly as it is, playable or not.
  virtual std::string_view exactEnding() const { return usualEnding(); }

  virtual bool canTransform() const { return false; }
  // Saved games follow the board. Throws InputError if the level cannot be changed so.
  virtual LevelRecord transform(const LevelRecord& /*level*/,
                                const Transform& /*transform*/) const {
    throw InputError("board operations are for crates only");
  }
};

}  // namespace nudge
