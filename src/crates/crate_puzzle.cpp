#include "crates/crate_puzzle.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/files.h"
#include "base/json_text.h"
#include "base/text.h"
#include "crates/crate_setup.h"
#include "crates/edit/draft.h"
#include "crates/formats/json_format.h"
#include "crates/formats/slc_format.h"
#include "crates/formats/text_reader.h"
#include "crates/formats/text_writer.h"
#include "crates/formats/tiling_names.h"
#include "crates/generate/dungeon.h"
#include "crates/generate/single_level.h"

namespace nudge::crates {

Collection CratePuzzle::read(std::string_view text, const ReadOptions& options) const {
  const auto hint = options.tiling ? options.tiling : tilingOfFileName(options.fileName);
  if (looksLikeSlc(text)) return readSlc(text, hint);
  if (looksLikeJson(text)) return readJson(text, hint);
  return readText(text, hint);
}

Written CratePuzzle::write(const Collection& collection, const WriteOptions& options) const {
  const std::string& ending = options.ending;
  if (ending == ".slc") return writeSlc(collection, options);
  if (ending == ".json") return writeJson(collection, options);
  if (ending == ".sok" || ending == ".xsb" || ending == ".txt" || tilingOfFileName(ending)) {
    return writeText(collection, options);
  }
  throw InputError(fmt::format(
      "cannot write '{}' files; use .sok, .xsb, .txt, .slc, .json, .hsb, .tsb or .osb", ending));
}

std::vector<std::filesystem::path> CratePuzzle::companionsOf(
    const std::filesystem::path& path) const {
  if (endingOf(path) == ".sol") return {};
  return {withEnding(path, ".sol"), withEnding(path, ".SOL"), withEnding(path, ".sol.gz")};
}

// Either bare moves for a lone level, or boards with solutions, which may be for any of the levels.
void CratePuzzle::readCompanion(std::string_view text, const ReadOptions& options,
                                Collection& collection) const {
  const Collection solved = read(text, options);
  std::string moves(text);
  std::erase_if(moves, isSpace);
  if (solved.levels.empty() && collection.levels.size() == 1 && !moves.empty())
    collection.levels.front().games.push_back({"Solution", moves});

  std::multimap<std::string, const SavedGame*> games;
  for (const LevelRecord& level : solved.levels) {
    if (level.setup->problem()) continue;
    for (const SavedGame& game : level.games) games.emplace(level.setup->identity(), &game);
  }
  for (LevelRecord& level : collection.levels) {
    if (games.empty() || level.setup->problem()) continue;
    const auto [begin, end] = games.equal_range(level.setup->identity());
    for (auto found = begin; found != end; ++found) {
      const SavedGame& game = *found->second;
      if (std::ranges::find(level.games, game) == level.games.end()) level.games.push_back(game);
    }
  }
}

std::shared_ptr<const Setup> CratePuzzle::blank(Tiling tiling) const {
  return std::make_shared<CrateSetup>(
      Board(tiling, tiling == Tiling::Triangle ? Size{17, 8} : Size{12, 9}));
}

std::span<const Generator> CratePuzzle::generators() const {
  static const std::array all{
      Generator{"crates", "Crates", true, {}, {}, generateLevel},
      Generator{"dungeon", "Dungeon", true, kDungeonShapes, {}, generateDungeon}};
  return all;
}

LevelRecord CratePuzzle::transform(const LevelRecord& level, const Transform& transform) const {
  if (const auto& misprint = asCrates(*level.setup).misprint()) throw InputError(misprint->problem);
  Draft draft = Draft::of(level);
  draft.apply(transform);
  return draft.toRecord();
}

}  // namespace nudge::crates
