#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "play/collection.h"

namespace nudge {

struct ReadOptions {
  std::string fileName;          // Its ending may name a tiling.
  std::optional<Tiling> tiling;  // For levels that do not say.
};

struct WriteOptions {
  std::string ending;  // Chooses the format: ".sok".
  bool runLength = false;
};

struct Written {
  std::string text;
  std::vector<std::string> losses;  // What the format could not hold, in words.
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

  virtual std::string_view name() const = 0;
  virtual bool recognises(std::string_view text) const = 0;

  // Both throw InputError. A broken level is no error: its Setup has a problem().
  virtual Collection read(std::string_view text, const ReadOptions& options) const = 0;
  virtual Written write(const Collection& collection, const WriteOptions& options) const = 0;

  // Saved games follow the board. Throws InputError if the level cannot be changed so.
  virtual LevelRecord transform(const LevelRecord& level, const Transform& transform) const = 0;
};

}  // namespace nudge
