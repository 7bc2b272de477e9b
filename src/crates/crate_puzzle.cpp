#include "crates/crate_puzzle.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/files.h"
#include "base/json_text.h"
#include "base/text.h"
#include "crates/edit/draft.h"
#include "crates/formats/json_format.h"
#include "crates/formats/slc_editing.h"
#include "crates/formats/slc_format.h"
#include "crates/formats/text_editing.h"
#include "crates/formats/text_games.h"
#include "crates/formats/text_reader.h"
#include "crates/formats/text_writer.h"
#include "crates/formats/tiling_names.h"
#include "crates/game/crate_setup.h"
#include "crates/generate/blueprint.h"
#include "crates/generate/dependencies.h"
#include "crates/generate/dungeon.h"
#include "crates/generate/idea_level.h"
#include "crates/generate/ideas.h"
#include "crates/generate/rooms.h"
#include "crates/generate/single_level.h"
#include "crates/generate/warehouse.h"
#include "puzzle/allowance.h"
#include "puzzle/replayer.h"

namespace nudge::crates {

namespace {

std::optional<Tiling> hintIn(const ReadOptions& options) {
  return options.tiling ? options.tiling : tilingOfFileName(options.fileName);
}

void addNewGames(LevelRecord& level, std::span<const SavedGame* const> games,
                 Allowance& allowance) {
  const auto keyOf = [](const SavedGame& game) {
    return std::array{game.moves, game.title, game.notes};
  };
  std::set<std::array<std::string, 3>> known;
  for (const SavedGame& game : level.games) known.insert(keyOf(game));
  for (const SavedGame* game : games) {
    allowance.take(*game, *level.setup);
    if (known.insert(keyOf(*game)).second) level.games.push_back(*game);
  }
}

std::optional<LevelRecord> generateCrates(const Recipe& recipe, const GeneratorContext& context) {
  return recipe.wishes.empty() ? generateLevel(recipe, context)
                               : generateIdeaLevel(recipe, context);
}

std::vector<Generator> crateGenerators() {
  return {
      {.kind = "crates",
       .title = "Crates",
       .noun = "yard",
       .make = generateCrates,
       .themes = kIdeaNames,
       .shapes = kFormNames,
       .hasTilings = true},
      {.kind = "warehouse", .title = "Warehouse", .noun = "warehouse", .make = generateWarehouse},
      {.kind = "dungeon",
       .title = "Dungeon",
       .noun = "dungeon",
       .make = generateDungeon,
       .themes = kDependencyNames,
       .shapes = kDungeonShapes,
       .rooms = kRoomNames,
       .sizes = kSectionSizes,
       .hasTilings = true,
       .hasSections = true}};
}

}  // namespace

CratePuzzle::CratePuzzle()
    : Puzzle({.name = "crates",
              .endings = {".sok", ".xsb", ".txt", ".slc", ".json", ".hsb", ".tsb", ".osb"},
              .exactEnding = ".json",
              .companions = {".sol", ".SOL", ".sol.gz"},
              .generators = crateGenerators(),
              .hasTilings = true,
              .hasMargins = true}) {}

Collection CratePuzzle::read(std::string_view text, const ReadOptions& options) const {
  if (looksLikeSlc(text)) return readSlc(text, hintIn(options));
  if (looksLikeJson(text)) return readJson(text, hintIn(options));
  Collection collection = readText(text, hintIn(options));
  // Where it was meant as JSON, that reader can say what is wrong with it.
  if (collection.levels.empty() && endingOf(options.fileName) == ".json" && !trim(text).empty())
    return readJson(text, hintIn(options));
  return collection;
}

std::vector<TextEdits> CratePuzzle::waysToChange(std::string_view text, const ReadOptions& options,
                                                 LevelChanges changes) const {
  if (looksLikeSlc(text)) return waysToChangeSlc(text, changes);
  if (looksLikeJson(text)) return waysToChangeJson(text, changes);
  return waysToChangeText(text, hintIn(options), changes);
}

std::vector<TextEdits> CratePuzzle::waysToAppend(std::string_view text, const ReadOptions& options,
                                                 std::span<const LevelRecord> levels) const {
  if (looksLikeSlc(text)) return {appendToSlc(text, levels)};
  if (looksLikeJson(text)) return {appendToJson(text, levels)};
  return waysToAppendText(text, hintIn(options), levels);
}

std::vector<SavedGame> CratePuzzle::gamesIn(std::string_view text, const Setup& setup) const {
  return readGames(text, setup);
}

Written CratePuzzle::write(const Collection& collection, const WriteOptions& options) const {
  const std::string& ending = options.ending;
  if (ending == ".slc") return writeSlc(collection, options);
  if (ending == ".json") return writeJson(collection, options);
  const std::vector<std::string_view>& known = traits().endings;
  if (std::ranges::count(known, ending) > 0) return writeText(collection, options);
  const std::vector<std::string> allButLast(known.begin(), known.end() - 1);
  throw InputError(fmt::format("cannot write '{}' files; use {} or {}", ending,
                               join(allButLast, ", "), known.back()));
}

// Either bare games for a lone level, or boards with solutions, which may be for any of the levels.
void CratePuzzle::readCompanion(std::string_view text, const ReadOptions& options,
                                Collection& collection) const {
  const Collection solved = read(text, options);
  Allowance allowance = Allowance::after(collection);
  if (solved.levels.empty() && !trim(text).empty()) {
    LevelRecord& first = collection.levels.front();
    Replayer replayer(*first.setup);
    for (SavedGame& game : readGames(text, *first.setup)) {
      std::erase_if(game.moves, isSpace);
      allowance.take(game, *first.setup);
      // Levels may have been added since the first was alone.
      if (collection.levels.size() == 1 || replayer.wins(game.moves))
        first.games.push_back(std::move(game));
    }
  }

  std::map<std::string, std::vector<const SavedGame*>> games;
  for (const LevelRecord& level : solved.levels) {
    if (level.games.empty() || level.setup->problem()) continue;
    std::vector<const SavedGame*>& ofBoard = games[level.setup->identity()];
    for (const SavedGame& game : level.games) ofBoard.push_back(&game);
  }
  for (LevelRecord& level : collection.levels) {
    if (games.empty() || level.setup->problem()) continue;
    if (const auto found = games.find(level.setup->identity()); found != games.end())
      addNewGames(level, found->second, allowance);
  }
}

std::shared_ptr<const Setup> CratePuzzle::blank(Tiling tiling) const {
  return std::make_shared<CrateSetup>(
      Board(tiling, tiling == Tiling::Triangle ? Size{17, 8} : Size{12, 9}));
}

LevelRecord CratePuzzle::transform(const LevelRecord& level, const Transform& transform) const {
  if (const Misprint* misprint = asCrates(*level.setup).misprint())
    throw InputError(misprint->problem);
  Draft draft = Draft::of(level);
  draft.apply(transform);
  return draft.toRecord();
}

std::vector<std::string> CratePuzzle::twinIdentities(
    const std::shared_ptr<const Setup>& setup) const {
  const Board& board = asCrates(*setup).board();
  const bool isPlain = board.tiling() == Tiling::Square && !board.hasTags() && !board.hasLocks();
  return isPlain ? plainTwinIdentities(setup->identity()) : Puzzle::twinIdentities(setup);
}

}  // namespace nudge::crates
