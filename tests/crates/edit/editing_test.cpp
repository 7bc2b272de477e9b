#include <gmock/gmock.h>

#include <set>

#include "crates/edit/draft.h"
#include "crates/edit/painting.h"
#include "crates/edit/reshape.h"
#include "crates/edit/resize.h"
#include "crates/edit/walls.h"
#include "support/boards.h"
#include "support/plain_search.h"

namespace nudge::test {
namespace {

using crates::Board;
using crates::Draft;
using crates::Edge;
using crates::parseBoard;
using Kind = Transform::Kind;
using enum Tiling;

TEST(Board, ReadsByPointAndIndexAndListsInRowMajorOrder) {
  const Board board = parseBoard("-$+|*@");
  EXPECT_EQ(board.size(), (Size{3, 2}));
  EXPECT_EQ(board[std::size_t{3}], (board[Point{0, 1}]));
  EXPECT_THAT(board.crates(), testing::ElementsAre(Point{1, 0}, Point{0, 1}));
  EXPECT_THAT(board.goals(), testing::ElementsAre(Point{2, 0}, Point{0, 1}));
  EXPECT_THAT(board.pushers(), testing::ElementsAre(Point{2, 0}, Point{1, 1}));
}

TEST(Resize, RemovalSaturatesAtTheOneEmptyBoard) {
  const Board board = parseBoard("@$|.#");
  EXPECT_EQ(pictureOf(withLinesRemoved(board, Edge::Left, 1)), "$|#");
  EXPECT_EQ(withLinesRemoved(board, Edge::Top, 99), Board());
  EXPECT_EQ(withLinesRemoved(board, Edge::Right, 2), Board(Square, {0, 7}));
  EXPECT_EQ(withLinesAdded(Board(), Edge::Bottom, 3), Board());
  EXPECT_EQ(pictureOf(grownTo(Board(), {2, 1})), "--");
  EXPECT_EQ(pictureOf(grownTo(board, {3, 1})), "@$-|.#-");
}

TEST(Resize, PadsSoThatCellsKeepTheirShapes) {
  EXPECT_EQ(pictureOf(withLinesAdded(parseBoard("@$"), Edge::Left, 1)), "-@$");
  EXPECT_EQ(pictureOf(withLinesAdded(parseBoard("@$", Triangle), Edge::Left, 1)), "---|-@$");
  EXPECT_EQ(pictureOf(withLinesAdded(parseBoard("@-$", Hex), Edge::Left, 1)), "-@$");
  EXPECT_EQ(pictureOf(withLinesAdded(parseBoard("@-$", Hex), Edge::Top, 1)), "---|@$-");
  EXPECT_EQ(pictureOf(withLinesRemoved(parseBoard("#|@|$", Octagon), Edge::Top, 1)), "-@|-$");
}

TEST(Resize, AppliesTheExactCountAndKeepsTheLevel) {
  Random random(15);
  for (const Tiling tiling : kTilings) {
    const Board board = enclosed(randomSolvedBoard(random, {tiling, 7, 3}).board);
    for (const Edge edge : {Edge::Left, Edge::Right, Edge::Top, Edge::Bottom}) {
      const auto linesOf = [edge](const Board& one) {
        return edge == Edge::Left || edge == Edge::Right ? one.size().width : one.size().height;
      };
      const Board grown = withLinesAdded(board, edge, 3);
      const Board shrunk = withLinesRemoved(grown, edge, 1);
      EXPECT_EQ(linesOf(grown), linesOf(board) + 3);
      EXPECT_EQ(linesOf(shrunk), linesOf(board) + 2);
      EXPECT_EQ(trimmed(grown), trimmed(board));
      EXPECT_EQ(trimmed(shrunk), trimmed(board));
    }
  }
}

TEST(Reshape, TurnsClockwiseWithItsSolution) {
  const Board board = parseBoard("@$.|###");
  EXPECT_EQ(pictureOf(moved(board, Motion::rotation(Square, 1))), "#@|#$|#.");
  EXPECT_EQ(pictureOf(moved(board, Motion::leftToRight(Square))), ".$@|###");
  EXPECT_EQ(movedMoves(board, Motion::rotation(Square, -1), "2R*d"), "2U*r");
  for (const Tiling tiling : {Hex, Triangle}) {
    EXPECT_EQ(movedMoves(Board(tiling, {}), Motion::rotation(tiling, 1), "rdslun"), "dslunr");
    EXPECT_EQ(movedMoves(Board(tiling, {}), Motion::leftToRight(tiling), "lrunsd"), "rlnuds");
  }
}

TEST(Reshape, TrimsToTheSmallestRectangleThatKeepsTheGeometry) {
  EXPECT_EQ(pictureOf(trimmed(parseBoard("----|--#$|----"))), "#$");
  EXPECT_EQ(pictureOf(trimmed(parseBoard("----|--#$|----", Triangle))), "-#$");
  EXPECT_EQ(pictureOf(trimmed(parseBoard("-@$.-"))), "-@$.-");
  EXPECT_EQ(trimmed(parseBoard("--|--")), Board());
}

TEST(Walls, EncloseOnlyWhereThePlayAreaIsOpen) {
  EXPECT_EQ(pictureOf(enclosed(parseBoard("####|#@$.|####"))), "#####|#@$.#|#####");
  EXPECT_EQ(pictureOf(enclosed(parseBoard("-$."))), "-$.");
}

TEST(Walls, NormalizeRebuildsThemCropsAndLeavesTheEdgeOpen) {
  EXPECT_EQ(pictureOf(normalized(parseBoard("#*###-|###@$.|$####-"))), "###-|#@$.|###-");
  EXPECT_EQ(pictureOf(normalized(parseBoard("##$.##"))), "##$.##");
}

TEST(Walls, TidySquaresOffFreezesAndFills) {
  EXPECT_EQ(pictureOf(tidied(parseBoard("--#####|-#**###|#--$--.#|#@--####|-##-#|--#-#|---#"))),
            "########|#--$--.#|#@--####|#####---");
  EXPECT_EQ(pictureOf(tidied(parseBoard("@$.#|#-##"), {{1, 1}})), "@$.#|#-##");
}

class Transforms : public testing::TestWithParam<Tiling> {
 protected:
  Draft randomDraft(int round) {
    const SolvedBoard solved = randomSolvedBoard(random_, {GetParam(), 7, 3, 1 + round % 3});
    return {.board = solved.board, .games = {{"Solution", solved.solution}}};
  }

  static Draft after(Draft draft, const Transform& transform, int times = 1) {
    for (int i = 0; i < times; ++i) draft.apply(transform);
    return draft;
  }

 private:
  Random random_{12};
};
INSTANTIATE_TEST_SUITE_P(, Transforms, testing::ValuesIn(kTilings),
                         [](const auto& test) { return std::string(nameOf(test.param)); });

TEST_P(Transforms, AFullTurnAndADoubleMirrorRestoreTheBoard) {
  for (int round = 0; round < 100; ++round) {
    const Draft draft = after(after(randomDraft(round), {Kind::Enclose}), {Kind::Trim});
    EXPECT_EQ(after(draft, {Kind::Rotate}, stepsInFullTurn(GetParam())).board, draft.board);
    EXPECT_EQ(after(draft, {Kind::MirrorLeftToRight}, 2).board, draft.board);
    EXPECT_EQ(after(draft, {Kind::MirrorTopToBottom}, 2).board, draft.board);
    EXPECT_EQ(after(draft, {Kind::Rotate}, 2).board, after(draft, {Kind::Rotate, 2}).board);
  }
}

TEST_P(Transforms, EveryOneKeepsASolutionValid) {
  for (int round = 0; round < 200; ++round) {
    const Draft draft = randomDraft(round);
    const Replay before = replay(crates::CrateSetup(draft.board), draft.games[0].moves);
    ASSERT_TRUE(before.solved);
    for (const Kind kind : {Kind::Rotate, Kind::MirrorLeftToRight, Kind::MirrorTopToBottom,
                            Kind::Trim, Kind::Enclose, Kind::Normalize, Kind::Tidy}) {
      const Draft changed = after(draft, {kind, round});
      const Replay now = replayStored(crates::CrateSetup(changed.board), changed.games[0].moves);
      EXPECT_TRUE(now.solved && now.score == before.score)
          << static_cast<int>(kind) << ' ' << pictureOf(draft.board) << ' ' << draft.games[0].moves;
    }
  }
}

TEST_P(Transforms, EnclosingSealsTheSameLevelAndSettles) {
  for (int round = 0; round < 100; ++round) {
    const Board board = randomDraft(round).board;
    const Board sealed = enclosed(board);
    EXPECT_FALSE(crates::PlayArea(sealed).leak());
    EXPECT_EQ(crates::CrateSetup(sealed).identity(), crates::CrateSetup(board).identity());
    EXPECT_EQ(enclosed(sealed), sealed);
    EXPECT_EQ(normalized(normalized(sealed)), normalized(sealed));
    EXPECT_EQ(trimmed(trimmed(sealed)), trimmed(sealed));
  }
}

TEST_P(Transforms, TidyingChangesNeitherWhetherNorHowFastALevelIsSolved) {
  Random random(13);
  int changed = 0;
  for (int round = 0; round < 400; ++round) {
    const Board board = round % 2 == 0 ? randomSolvedBoard(random, {GetParam(), 4, 3}).board
                                       : randomBoard(random, {GetParam(), 4, 3});
    const Board tidy = tidied(board);
    changed += crates::CrateSetup(tidy).identity() != crates::CrateSetup(board).identity();
    ASSERT_EQ(plainSolve(positionFrom(tidy), Preference::FewestMoves),
              plainSolve(positionFrom(board), Preference::FewestMoves))
        << pictureOf(board);
  }
  EXPECT_GT(changed, 20);
}

TEST(Painting, AWallRectangleIsASealedRoomOnEveryTiling) {
  for (const Tiling tiling : kTilings) {
    Board board(tiling, {11, 8});
    paintRectangle(board, {{1, 1}, {9, 6}}, {crates::Brush::Kind::Wall});
    ASSERT_TRUE((board[Point{5, 3}].isBareFloor()));
    board[Point{5, 3}].piece = crates::Piece::Pusher;
    EXPECT_THAT(remarksOn(board), testing::ElementsAre(testing::Field(&crates::Remark::text,
                                                                      "the level has no crates")));
  }
}

TEST(EditHistory, ForgetsTheOldestStepsBeyondItsLimit) {
  const Draft start{parseBoard("-----")};
  crates::DraftHistory history(start, 3 * start.bytes());
  for (std::size_t index = 0; index < 5; ++index)
    history.change([index](Draft& draft) { draft.board[index] = crates::kWall; });
  for (int round = 0; round < 2; ++round) {
    while (history.canUndo()) history.undo();
    EXPECT_EQ(pictureOf(history.draft().board), "##---");
    while (history.canRedo()) history.redo();
    EXPECT_EQ(pictureOf(history.draft().board), "#####");
  }
}

TEST(EditHistory, AGestureIsOneUndoEntryOrNone) {
  crates::DraftHistory history(Draft{parseBoard("---")});
  const auto wallAt = [](std::size_t index) {
    return [index](Draft& draft) { draft.board[index] = crates::kWall; };
  };
  history.beginGesture();
  history.continueGesture(wallAt(0));
  history.rewindGesture();
  history.endGesture();
  EXPECT_FALSE(history.canUndo());

  history.beginGesture();
  history.continueGesture(wallAt(0));
  history.continueGesture(wallAt(1));
  history.change(wallAt(2));
  history.undo();
  EXPECT_EQ(pictureOf(history.draft().board), "##-");
  history.undo();
  EXPECT_EQ(pictureOf(history.draft().board), "---");
  history.redo();
  EXPECT_EQ(pictureOf(history.draft().board), "##-");
}

}  // namespace
}  // namespace nudge::test
