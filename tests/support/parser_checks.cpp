#include "support/parser_checks.h"

#include <algorithm>
#include <stdexcept>

#include "base/encoding.h"
#include "base/text.h"
#include "crates/notation/move_text.h"
#include "crates/notation/run_length.h"
#include "files/collection_files.h"
#include "files/level_files.h"
#include "files/puzzles.h"
#include "puzzle/advisor.h"
#include "search/budget.h"
#include "support/boards.h"
#include "ui/skins/skin_picture.h"

namespace nudge::test {
namespace {

// Larger input is legal, but would only slow a fuzzer down.
constexpr std::size_t kLargestUnpacked = 20'000;

void require(bool holds, const std::string& claim) {
  if (!holds) throw std::logic_error("expected that " + claim);
}

bool isSmall(std::string moves) {
  std::erase_if(moves, isSpace);
  return crates::expandedLength(moves).value_or(0) <= kLargestUnpacked;
}

std::vector<std::string> playableIdentities(const Collection& collection) {
  std::vector<std::string> identities;
  for (const LevelRecord& level : collection.levels) {
    if (!level.setup->problem()) identities.push_back(level.setup->identity());
  }
  return identities;
}

// Odd but playable levels also have to stand up to their stored games and a short search.
void checkPlay(const LevelRecord& level) {
  constexpr std::uint64_t kWork = 2000;
  for (const SavedGame& game : level.games) replayStored(*level.setup, game.moves);
  const auto game = level.setup->start(PlayMode::Forward);
  Budget unlimited;
  Budget brief = unlimited.branch({.work = kWork});
  const Answer answer = game->advisor().solve({}, brief, nullptr);
  require(!answer.found() || replay(*level.setup, game->notation().write(answer.moves)).solved,
          "the solver's answer wins");
}

}  // namespace

void checkCollectionParsers(std::string_view bytes) {
  const std::string text = EncodedText(std::string(bytes)).text();
  const Puzzle& puzzle = puzzleFor(text);
  Collection collection;
  try {
    collection = puzzle.read(text, {});
  } catch (const InputError&) {
    return;
  }
  std::erase_if(collection.levels,
                [](const LevelRecord& level) { return level.setup->problem().has_value(); });
  const std::vector<std::string> identities = playableIdentities(collection);
  std::vector<WriteOptions> formats{{std::string(puzzle.traits().usualEnding)}};
  if (puzzle.traits().hasMargins)
    formats.insert(formats.end(), {{".sok", true}, {".xsb"}, {".json"}, {".json", true}});
  for (const WriteOptions& options : formats) {
    const std::string written = puzzle.write(collection, options).text;
    require(playableIdentities(puzzle.read(written, {})) == identities,
            "the levels survive as\n" + written);
  }
  if (!puzzle.traits().hasMargins) std::ranges::for_each(collection.levels, checkPlay);
}

void checkMoveParser(std::string_view bytes) {
  const std::string text = decodeText(bytes);
  const crates::Board squares = crates::parseBoard("@----|-$.--|--+$-|-----");
  for (const Tiling tiling : kTilings) {
    crates::Board board(tiling, squares.size());
    for (const Point p : board.points()) board[p] = squares[p];
    const crates::CrateGame game(positionFrom(board, crates::modeOfMoves(text)));
    ParsedMoves parsed;
    try {
      if (!isSmall(text)) return;
      parsed = game.notation().read(text);
    } catch (const InputError&) {
      continue;
    }
    require(game.notation().read(game.notation().write(parsed.moves)).moves == parsed.moves,
            "the moves read back");
  }
}

std::size_t checkArchiveReader(std::string_view bytes) try {
  const std::filesystem::path root = "archive";
  ArchivedFiles files;
  for (auto& [name, contents] :
       unpackArchive(bytes, isPartOfCollection).value_or(ArchivedFiles())) {
    require(!name.has_root_path() && *name.begin() != "..", "no file lies outside the archive");
    if (contents.size() <= kLargestUnpacked) files[root / name] = std::move(contents);
  }
  return readGathered(root, std::move(files), {}).levels.size();
} catch (const InputError&) {
  return 0;
}

bool checkSkinReader(std::string_view bytes) try {
  ui::SkinPicture skin = ui::SkinPicture::decode(bytes);
  skin.useDirections(true);
  const auto facing = skin.usesDirections() ? std::optional(Direction::Left) : std::nullopt;
  skin.walls(13);
  for (const ui::Tile& piece : {skin.goal(), skin.crate(true), skin.pusher(false, facing)})
    require(piece.side() == skin.floor().side(), "a piece is as large as the floor");
  return true;
} catch (const InputError&) {
  return false;
}

}  // namespace nudge::test
