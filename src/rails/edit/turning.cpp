#include "rails/edit/turning.h"

#include "base/text.h"
#include "puzzle/aids/square_motion.h"
#include "rails/game/rail_setup.h"
#include "rails/rules/layout_change.h"

namespace nudge::rails {
namespace {

Piece movedPiece(Piece piece, const SquareMotion& motion) {
  if (piece == Piece::None) return piece;
  const Direction toe = motion(shapeOf(piece).toe);
  const Direction branch = motion(shapeOf(piece).branch);
  if (isPlain(piece)) return plainBetween(toe, branch);
  return (kJunctions & PieceSet::where([=](Piece other) {
            return shapeOf(other).toe == toe && shapeOf(other).branch == branch;
          }))
      .first();
}

Board movedBoard(const Board& board, const SquareMotion& motion) {
  Board result = board;
  result.size = motion.size();
  for (const Point p : pointsOf(board.size)) {
    Tile& tile = result[motion(p)] = board[p];
    tile.piece = movedPiece(tile.piece, motion);
    if (tile.ground >= Ground::Station) tile.side = motion(tile.side);
    // Such an engine is the same either way round, and format A only has one of the two.
    if (tile.openAtBothEnds) tile.side = std::min(tile.side, opposite(tile.side));
  }
  for (Board::Car& car : result.cars) {
    car.at = motion(car.at);
    car.heading = motion(car.heading);
  }
  return result;
}

std::string movedGame(const std::string& text, const Game& from, const Game& to,
                      const SquareMotion& motion) {
  Moves moves = from.notation().read(text).moves;
  for (Move& move : moves) {
    const LayoutChange change = LayoutChange::of(move);
    move = LayoutChange{to.grid().cellAt(motion(from.grid().pointOf(change.cell))),
                        movedPiece(change.before, motion), movedPiece(change.after, motion)}
               .move();
  }
  const bool isLayout = trim(text).starts_with('{');
  return to.notation().writeAs(isLayout ? Notation::Form::Usual : Notation::Form::Exact, moves);
}

}  // namespace

LevelRecord turned(const LevelRecord& level, const Transform& transform) {
  const RailSetup& setup = asRails(*level.setup);
  const SquareMotion motion(transform, setup.size());
  if (setup.isMisprinted()) throw InputError(setup.problem().value());
  LevelRecord result = level;
  result.setup = std::make_shared<RailSetup>(movedBoard(setup.board(), motion));
  for (SavedGame& game : result.games) {
    if (replayStored(setup, game.moves).error) continue;
    game.moves = movedGame(game.moves, *setup.start(PlayMode::Forward),
                           *result.setup->start(PlayMode::Forward), motion);
  }
  return result;
}

}  // namespace nudge::rails
