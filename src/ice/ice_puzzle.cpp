#include "ice/ice_puzzle.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/files.h"
#include "base/text.h"
#include "ice/edit/tools.h"
#include "ice/edit/turning.h"
#include "ice/formats/collection_text.h"
#include "ice/formats/sublevels.h"
#include "ice/game/ice_setup.h"
#include "ice/generate/outlines.h"
#include "ice/generate/rink_generator.h"
#include "ice/notation/board_text.h"

namespace nudge::ice {

IcePuzzle::IcePuzzle()
    : Puzzle({.name = "ice",
              .endings = {".txt"},
              .companions = {".solution"},
              .generators = {{.kind = "ice",
                              .title = "Ice",
                              .noun = "floe",
                              .make = generateRink,
                              .themes = themes().names(),
                              .shapes = kOutlineNames,
                              .sizes = kRinkSizes}},
              .editTools = iceTools()}) {}

bool IcePuzzle::recognises(std::string_view text) const { return looksLikeIce(text); }

Collection IcePuzzle::read(std::string_view text, const ReadOptions& options) const {
  Collection collection = readLevels(text);
  const bool isFile = !endingOf(options.fileName).empty();
  if (isFile && collection.levels.size() == 1 && collection.levels[0].title.empty())
    collection.levels[0].title = stemOf(options.fileName);
  return collection;
}

Written IcePuzzle::write(const Collection& collection, const WriteOptions& options) const {
  if (options.ending != ".txt") {
    throw InputError(fmt::format("cannot write ice levels to '{}' files; use .txt, or a folder",
                                 options.ending));
  }
  Collection whole = collection;
  if (options.withSublevels)
    std::ranges::move(missingFrom(collection.levels), std::back_inserter(whole.levels));
  Written written{writeLevels(whole)};
  if (options.runLength) written.losses.emplace_back("ice levels have no run-length encoding");
  if (collection.levels.size() == 1 && !collection.levels[0].games.empty())
    written.companion = collection.levels[0].games[0].moves + '\n';
  return written;
}

std::vector<TextEdits> IcePuzzle::waysToChange(std::string_view text,
                                               const ReadOptions& /*options*/,
                                               LevelChanges changes) const {
  return waysToChangeLevels(text, changes);
}

std::vector<TextEdits> IcePuzzle::waysToAppend(std::string_view text,
                                               const ReadOptions& /*options*/,
                                               std::span<const LevelRecord> levels) const {
  const std::string added = writeLevels({.levels = {levels.begin(), levels.end()}});
  return {{insertionAtEnd(text, fmt::format("\n{}\n{}", kNextLevel, added))}};
}

std::vector<LevelRecord> IcePuzzle::missingFrom(std::span<const LevelRecord> levels) const {
  return sublevelsMissingFrom(levels);
}

void IcePuzzle::readCompanion(std::string_view text, const ReadOptions& /*options*/,
                              Collection& collection) const {
  std::vector<SavedGame>& games = collection.levels.front().games;
  const auto isTheSame = [&](const SavedGame& game) { return words(game.moves) == words(text); };
  // Levels may have been added since the first was alone.
  const bool isForFirst =
      collection.levels.size() == 1 || replayStored(*collection.levels.front().setup, text).solved;
  if (isForFirst && !trim(text).empty() && std::ranges::none_of(games, isTheSame))
    games.push_back({"Solution", std::string(trimEnd(text))});
}

std::shared_ptr<const Setup> IcePuzzle::blank(Tiling /*tiling*/) const {
  return std::make_shared<IceSetup>(rinkOf(Outline::Oblong, {7, 5}));
}

LevelRecord IcePuzzle::transform(const LevelRecord& level, const Transform& transform) const {
  return turned(level, transform);
}

}  // namespace nudge::ice
