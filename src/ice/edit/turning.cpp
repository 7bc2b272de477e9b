#include "ice/edit/turning.h"

#include "ice/game/ice_setup.h"
#include "ice/notation/move_text.h"
#include "play/square_motion.h"

namespace nudge::ice {
namespace {

Board movedBoard(const Board& board, const SquareMotion& motion) {
  Board result = board;
  const Board blank(motion.size());
  result.size = blank.size;
  result.edges = blank.edges;
  for (const Point p : pointsOf(board.size)) {
    Tile& tile = result[motion(p)] = board[p];
    if (tile.ground == Ground::Teleport) tile.target = motion(tile.target);
    for (const Direction side : kWays) result.edge(motion(p), motion(side)) = board.edge(p, side);
  }
  for (Board::Critter& critter : result.critters) critter.at = motion(critter.at);
  for (Board::LooseItem& loose : result.items) loose.at = motion(loose.at);
  for (Board::Swap& swap : result.swaps) swap.critter.at = motion(swap.critter.at);
  for (Board::Entrance& entrance : result.entrances) entrance.at = motion(entrance.at);
  for (Board::Toggle& toggle : result.toggles) {
    toggle.at = motion(toggle.at);
    if (toggle.side) toggle.side = motion(*toggle.side);
  }
  if (board.recursion) result.recursion = motion(*board.recursion);
  return result;
}

}  // namespace

LevelRecord turned(const LevelRecord& level, const Transform& transform) {
  const Board& board = asIce(*level.setup).board();
  const SquareMotion motion(transform, board.size);
  if (board.size.area() == 0) throw InputError(level.setup->problem().value());
  Board moved = movedBoard(board, motion);
  if (moved[{}].ground == Ground::Block)
    throw InputError("that would put a block in the top left corner, where a file can't have one");

  LevelRecord result = level;
  result.setup = std::make_shared<IceSetup>(std::move(moved));
  for (SavedGame& game : result.games) {
    const bool won = replayStored(*level.setup, game.moves).solved;
    game.moves = movedActions(game.moves, motion);
    // This is the one rule that is not the same in a mirror.
    if (won && !replayStored(*result.setup, game.moves).solved)
      throw InputError("its solution would no longer win, as items always bounce clockwise");
  }
  return result;
}

}  // namespace nudge::ice
