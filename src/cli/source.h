#pragma once

#include "cli/commands.h"
#include "puzzle/collection.h"

namespace nudge::cli {

// The collection that a command was given, and the ways of picking from it. Errors name the file.
class Source {
 public:
  explicit Source(const Invocation& call);

  const Collection& collection() const { return collection_; }
  const LevelRecord& operator[](std::size_t index) const { return collection_.levels[index]; }

  // The level that --level names, or else the first one.
  std::size_t chosenOrFirst() const;
  // The level that --level names, or else every one.
  std::vector<std::size_t> chosenOrAll() const;

  std::string fileOf(std::size_t index) const;
  // Whether the path is the input, or one of its files of levels or solutions.
  bool isReadFrom(const std::filesystem::path& path) const;
  const Setup& playable(std::size_t index) const;
  // The position after the moves given with --after. `known` learns them as the player's own.
  std::unique_ptr<Game> startAfter(std::size_t index, std::string_view moves,
                                   KnownMoves* known = nullptr) const;

 private:
  const Invocation& call_;
  Collection collection_;
};

// The moves in a file that holds either just those, or levels with saved games. Of several games,
// it is the first.
std::string readSolutionFile(const std::string& path, const Setup& setup);

}  // namespace nudge::cli
