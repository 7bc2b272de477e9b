#include "crates/edit/draft.h"

#include <fmt/core.h>

#include "base/limits.h"
#include "crates/edit/reshape.h"
#include "crates/edit/walls.h"
#include "crates/game/crate_game.h"
#include "crates/game/crate_setup.h"
#include "puzzle/replayer.h"

namespace nudge::crates {
namespace {

// Even a pointless step into a dead end has to stay legal.
std::vector<Point> cellsUsedBy(const std::vector<SavedGame>& games, const Board& board) {
  const CrateSetup setup(board);
  if (games.empty() || setup.problem()) return {};
  Replayer replayer(setup);
  const Grid grid(board.tiling(), board.size());
  const Cell firstPusher = grid.cellAt(board.pushers().front());
  CellMap<bool> visited(grid.cellCount());
  for (const SavedGame& saved : games) {
    Effect effect{.pusherTo = firstPusher};
    for (const Move move : replayer.legalMovesIn(saved.moves)) {
      effect = effectOf(grid, effect.pusherTo, Step(move));
      visited[effect.pusherTo] = visited[effect.crateTo] = true;
    }
  }
  std::vector<Point> used;
  for (const Point p : board.points()) {
    if (visited[grid.cellAt(p)]) used.push_back(p);
  }
  return used;
}

}  // namespace

Draft Draft::of(const LevelRecord& level) {
  return {asCrates(*level.setup).board(), level.title, level.author, level.notes, level.games};
}

LevelRecord Draft::toRecord() const {
  return {title, author, notes, games, std::make_shared<CrateSetup>(board)};
}

std::size_t Draft::bytes() const {
  return sizeof(Draft) + board.size().area() * sizeof(Tile) + notes.size() + bytesOf(games);
}

void Draft::setBoard(Board changed) {
  if (std::max(changed.size().width, changed.size().height) > limits::kBoardSide) {
    throw InputError(
        fmt::format("the board would be larger than the limit of {0}x{0}", limits::kBoardSide));
  }
  board = std::move(changed);
}

void Draft::apply(const Transform& transform) {
  const auto move = [this](const Motion& motion) {
    const Board before = board;
    setBoard(moved(before, motion));
    for (SavedGame& game : games) game.moves = movedMoves(before, motion, game.moves);
  };
  switch (transform.kind) {
    case Transform::Kind::Rotate:
    case Transform::Kind::MirrorLeftToRight:
    case Transform::Kind::MirrorTopToBottom:
      return move(transform.motionOn(board.tiling()).value());
    case Transform::Kind::Enclose:
      return setBoard(enclosed(board));
    case Transform::Kind::Normalize:
      return setBoard(normalized(board));
    case Transform::Kind::Tidy:
      return setBoard(tidied(board, cellsUsedBy(games, board)));
    case Transform::Kind::Trim:
      return setBoard(trimmed(board));
  }
}

}  // namespace nudge::crates
