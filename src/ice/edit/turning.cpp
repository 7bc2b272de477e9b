#include "ice/edit/turning.h"

#include <algorithm>

#include "ice/game/ice_game.h"
#include "ice/game/ice_setup.h"
#include "ice/notation/move_text.h"
#include "ice/rules/position.h"
#include "puzzle/aids/square_motion.h"

namespace nudge::ice {
namespace {

// A board's sublevels turn with it.
Board movedBoard(const Board& board, const Transform& transform) {
  const SquareMotion motion(transform, board.size);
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
  for (Board::Entrance& entrance : result.entrances) {
    entrance.at = motion(entrance.at);
    if (!entrance.leadsTo) continue;
    Sublevel inner = *entrance.leadsTo;
    inner.board = movedBoard(inner.board, transform);
    entrance.leadsTo = std::make_shared<const Sublevel>(std::move(inner));
  }
  for (Board::Toggle& toggle : result.toggles) {
    toggle.at = motion(toggle.at);
    if (toggle.side) toggle.side = motion(*toggle.side);
  }
  if (board.recursion) result.recursion = motion(*board.recursion);
  if (result[{}].ground == Ground::Block)
    throw InputError("that would put a block in the top left corner, where a file can't have one");
  return result;
}

// Which board a line of a world's game is about depends on the lines before it, so such a game is
// played through, as far as it is legal on both boards.
std::string movedThroughWorld(const std::string& text, const Setup& before, const Setup& after,
                              const SquareMotion& motion) {
  const Position start = positionOf(*after.start(PlayMode::Forward));
  Position position = start;
  Moves moves;
  for (const Move move : before.start(PlayMode::Forward)->notation().read(text).moves) {
    Action action = Action::of(move);
    if (action.kind == Action::Kind::Slide) action.direction = motion(action.direction);
    if (State trial = position.state; !perform(*position.level, trial, action).accepted()) break;
    play(position, moves.emplace_back(action.move()));
  }
  return writeActions(start, moves);
}

}  // namespace

LevelRecord turned(const LevelRecord& level, const Transform& transform) {
  const Board& board = asIce(*level.setup).board();
  const SquareMotion motion(transform, board.size);
  if (board.size.area() == 0) throw InputError(level.setup->problem().value());
  LevelRecord result = level;
  result.setup = std::make_shared<IceSetup>(movedBoard(board, transform));
  const bool isWorld = std::ranges::any_of(
      board.entrances, [](const Board::Entrance& entrance) { return entrance.leadsTo != nullptr; });
  for (SavedGame& game : result.games) {
    const Replay played = replayStored(*level.setup, game.moves);
    game.moves = isWorld && !played.error
                     ? movedThroughWorld(game.moves, *level.setup, *result.setup, motion)
                     : movedActions(game.moves, motion);
    // This is the one rule that is not the same in a mirror.
    if (played.solved && !replayStored(*result.setup, game.moves).solved)
      throw InputError("its solution would no longer win, as items always bounce clockwise");
  }
  return result;
}

}  // namespace nudge::ice
