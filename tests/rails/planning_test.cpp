#include <gmock/gmock.h>

#include "rails/notation/move_text.h"
#include "rails/plan/connection.h"
#include "rails/plan/fitting.h"
#include "rails/rules/layout_change.h"
#include "support/rail_levels.h"

namespace nudge::test {
namespace {

// The piece at 2,1 once these strokes are drawn on open ground.
rails::Piece centreAfter(std::initializer_list<std::vector<Point>> strokes) {
  rails::Position position(std::make_shared<const rails::Level>(
      railBoard("0 0 0 0 0|1 0 0 0 3|0 0 0 0 0", "0,1rP", 20)));
  for (const std::vector<Point>& stroke : strokes)
    position.layout = rails::Fitter(position).along(stroke);
  return position.layout.pieces[position.level->grid().cellAt({2, 1})];
}

TEST(RailStrokes, FormCurvesAndJunctionsByThemselves) {
  using enum rails::Piece;
  const std::vector<Point> halfway{{0, 1}, {1, 1}, {2, 1}};
  const std::vector<Point> across{{0, 1}, {1, 1}, {2, 1}, {3, 1}, {4, 1}};
  EXPECT_EQ(centreAfter({halfway}), LeftRight);
  EXPECT_EQ(centreAfter({halfway, {{2, 1}, {2, 0}}}), UpLeft);
  EXPECT_EQ(centreAfter({across, {{2, 0}, {2, 1}}}), RightForksUp);
  EXPECT_EQ(centreAfter({across, {{1, 1}, {2, 1}, {2, 2}}}), LeftForksDown);
  EXPECT_EQ(centreAfter({across, {{2, 0}, {2, 1}, {2, 2}}}), UpDown);
  EXPECT_EQ(centreAfter({across, across}), LeftRight);
}

// Tries every piece on each empty cell that the car comes to.
bool canDrive(const rails::Level& level, rails::Layout& layout, rails::Departure from, Cell target,
              std::uint32_t pieces, int steps = 40) {
  const Cell cell = level.next(from.cell, from.heading);
  if (const auto out = exitOf(layout.pieces[cell], from.heading))
    return cell == target ||
           (steps > 0 && canDrive(level, layout, {cell, *out}, target, pieces, steps - 1));
  if (level[cell].admits(from.heading)) return cell == target;
  if (!level.isBuildable(cell) || layout.pieces[cell] != rails::Piece::None || pieces == 0)
    return false;
  bool can = false;
  for (const rails::Piece piece : rails::piecesWith(opposite(from.heading))) {
    layout.pieces[cell] = piece;
    can = can || canDrive(level, layout, from, target, pieces - 1, steps);
  }
  layout.pieces[cell] = rails::Piece::None;
  return can;
}

TEST(RailConnections, TakeAsFewPiecesAsAPlainSearchOnRandomBoards) {
  constexpr std::uint32_t kPieces = 5;
  Dice dice(92);
  int found = 0;
  for (int round = 0; round < 1500; ++round) {
    rails::Board board = railBoard("0 0 0 0|1 0 0 0|0 0 0 0|0 0 0 3", "0,1rP", kPieces);
    for (rails::Tile& tile : board.tiles) {
      if (tile.ground != rails::Ground::Empty || !dice.oneIn(3)) continue;
      tile = rails::Tile::rail(static_cast<rails::Piece>(1 + dice.below(rails::kPieceCount - 1)));
    }
    const rails::Position position(std::make_shared<const rails::Level>(board));
    const rails::Level& level = *position.level;
    const rails::Departure start{level.cars()[0].start, Direction::Right};
    const Cell target = dice.pick(level.cells());
    if (target == start.cell) continue;
    rails::Layout layout = level.bare();
    std::uint32_t fewest = 0;
    while (fewest <= kPieces && !canDrive(level, layout, start, target, fewest)) ++fewest;

    const Answer answer = connect(position, start.cell, target, nullptr);
    SCOPED_TRACE(writeLayout(level, layout) + toString(level.grid().pointOf(target)));
    ASSERT_EQ(answer.found(), fewest > 0 && fewest <= kPieces);
    if (!answer.found()) continue;
    ++found;
    layout = layoutAfter(layout, answer.moves);
    ASSERT_EQ(level.piecesIn(layout), fewest);
    ASSERT_TRUE(canDrive(level, layout, start, target, 0));
  }
  EXPECT_GT(found, 500);
}

}  // namespace
}  // namespace nudge::test
