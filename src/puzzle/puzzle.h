#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text_edit.h"
#include "grid/motion.h"
#include "puzzle/edit_tool.h"
#include "puzzle/generator.h"

namespace nudge {

struct ReadOptions {
  std::string fileName;          // Its ending may name a tiling.
  std::optional<Tiling> tiling;  // For levels that do not say.
};

struct WriteOptions {
  // Chooses the format: ".sok". The clipboard asks every puzzle for ".txt".
  std::string ending;
  bool runLength = false;
  bool bare = false;          // One level's tiling and board, and nothing else.
  bool withSublevels = true;  // Also those levels that are missingFrom() the collection.
};

// What a level of a file is to become. `after` has the same notes, the same Setup object unless the
// board differs, and the games of `before`, perhaps with other moves, ahead of any new ones.
struct LevelChange {
  std::size_t index;
  const LevelRecord& before;
  const LevelRecord& after;
};

using LevelChanges = std::span<const LevelChange>;

// The first way to make them all is the first way of each, and so on.
std::vector<TextEdits> waysForAll(
    LevelChanges changes, const std::function<std::vector<TextEdits>(const LevelChange&)>& waysFor);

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

  // Nothing for the kinds that do more than turn the board over or round.
  std::optional<Motion> motionOn(Tiling tiling) const;
};

// A kind of puzzle: the way from its files to Setups, and through those to Games.
class Puzzle {
 public:
  struct Traits {
    std::string_view name;                  // In lower case. Its icon has this name too.
    std::vector<std::string_view> endings;  // Of its level files, the usual one first: ".sok".
    std::string_view usualEnding = endings.front();
    // Of a format that keeps a level exactly as it is, playable or not.
    std::string_view exactEnding = usualEnding;
    // Files beside a level file that may hold its solutions. One that starts with a dot is an
    // ending that takes the place of the level file's.
    std::vector<std::string_view> companions;
    std::vector<Generator> generators;
    std::span<const EditTool> editTools;  // None for a puzzle with an editor of its own.
    bool hasTilings = false;
    // Empty floor around a board is no part of the level, and can be trimmed.
    bool hasMargins = false;
  };

  explicit Puzzle(Traits traits) : traits_(std::move(traits)) {}
  virtual ~Puzzle() = default;

  const Traits& traits() const { return traits_; }
  std::string_view name() const { return traits_.name; }

  virtual bool recognises(std::string_view text) const = 0;

  // Reading and writing throw InputError. A broken level is no error: its Setup has a problem().
  virtual Collection read(std::string_view text, const ReadOptions& options) const = 0;
  virtual Written write(const Collection& collection, const WriteOptions& options) const = 0;

  // Edits of a file's text that change some levels, or add some at the end, and touch nothing else.
  // Where the file's style leaves a choice there are several, the most fitting first; the caller
  // takes one that reads back rightly. A level that the format cannot hold causes an InputError.
  virtual std::vector<TextEdits> waysToChange(std::string_view text, const ReadOptions& options,
                                              LevelChanges changes) const = 0;
  virtual std::vector<TextEdits> waysToAppend(std::string_view text, const ReadOptions& options,
                                              std::span<const LevelRecord> levels) const = 0;

  // The levels that these have inside them, and which a file therefore has to hold as well.
  virtual std::vector<LevelRecord> missingFrom(std::span<const LevelRecord> /*levels*/) const {
    return {};
  }

  // At least one game, from a text that has moves for `setup` but no board.
  virtual std::vector<SavedGame> gamesIn(std::string_view text, const Setup& /*setup*/) const {
    return {{"Solution", std::string(text)}};
  }

  std::vector<std::filesystem::path> companionsOf(const std::filesystem::path& path) const;
  // Adds what the first companion that exists holds.
  virtual void readCompanion(std::string_view text, const ReadOptions& options,
                             Collection& collection) const = 0;

  virtual std::shared_ptr<const Setup> blank(Tiling tiling) const = 0;

  // Saved games follow the board. Throws InputError if the level cannot be changed so.
  virtual LevelRecord transform(const LevelRecord& level, const Transform& transform) const = 0;

  // A level's twins are the same level, rotated or mirrored. These are their identities, each once
  // and its own first. The level has to be playable.
  virtual std::vector<std::string> twinIdentities(const std::shared_ptr<const Setup>& setup) const;
  // Moves that were written for the twin with that identity, as they read on `setup`.
  std::optional<std::string> movesFromTwin(const std::shared_ptr<const Setup>& setup,
                                           const std::string& identity,
                                           const std::string& moves) const;

 private:
  Traits traits_;
};

}  // namespace nudge
