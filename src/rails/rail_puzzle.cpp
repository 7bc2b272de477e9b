#include "rails/rail_puzzle.h"

#include <fmt/core.h>

#include "base/files.h"
#include "rails/edit/tools.h"
#include "rails/edit/turning.h"
#include "rails/formats/level_files.h"
#include "rails/game/rail_setup.h"
#include "rails/generate/line_generator.h"

namespace nudge::rails {

RailPuzzle::RailPuzzle()
    : Puzzle({.name = "rails",
              .endings = {".json"},
              .companions = {"solutions.json"},
              .generators = {{.kind = "rails",
                              .title = "Rails",
                              .noun = "line",
                              .make = generateLine,
                              .themes = themes().names(),
                              .sizes = kRailwaySizes}},
              .editTools = railTools()}) {}

bool RailPuzzle::recognises(std::string_view text) const { return looksLikeRails(text); }

Collection RailPuzzle::read(std::string_view text, const ReadOptions& options) const {
  const bool isFile = !endingOf(options.fileName).empty();
  return readLevels(text, isFile ? stemOf(options.fileName) : "");
}

Written RailPuzzle::write(const Collection& collection, const WriteOptions& options) const {
  if (options.ending != ".json" && options.ending != ".txt")
    throw InputError(
        fmt::format("cannot write rail levels to '{}' files; use .json", options.ending));
  Written written{writeLevels(collection)};
  if (options.runLength) written.losses.emplace_back("rail levels have no run-length encoding");
  return written;
}

std::vector<TextEdits> RailPuzzle::waysToChange(std::string_view text,
                                                const ReadOptions& /*options*/,
                                                LevelChanges changes) const {
  return waysToChangeLevels(text, changes);
}

std::vector<TextEdits> RailPuzzle::waysToAppend(std::string_view text,
                                                const ReadOptions& /*options*/,
                                                std::span<const LevelRecord> levels) const {
  return {appendLevels(text, levels)};
}

void RailPuzzle::readCompanion(std::string_view text, const ReadOptions& /*options*/,
                               Collection& collection) const {
  addSolutions(text, collection);
}

std::shared_ptr<const Setup> RailPuzzle::blank(Tiling /*tiling*/) const {
  Board board({7, 5});
  board[{0, 2}] = {.ground = Ground::Rail, .piece = Piece::LeftRight, .device = Device::Start};
  board[{6, 2}] = {.ground = Ground::Engine, .side = Direction::Left};
  board.cars.push_back({{0, 2}, Direction::Right});
  board.pieces = 10;
  return std::make_shared<RailSetup>(std::move(board));
}

LevelRecord RailPuzzle::transform(const LevelRecord& level, const Transform& transform) const {
  return turned(level, transform);
}

}  // namespace nudge::rails
