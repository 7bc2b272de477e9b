#include <gmock/gmock.h>

#include "crates/solve/solver.h"
#include "search/budget.h"
#include "support/boards.h"
#include "support/plain_search.h"
#include "ui/words/reasons.h"

namespace nudge::test {
namespace {

using crates::CrateGame;
using crates::Position;
using crates::Step;

// Every single step, and every jump while jumps are allowed.
bool canBeWon(const Position& start) {
  std::vector<Position> open{start};
  std::set<std::pair<std::vector<std::size_t>, bool>> seen;
  while (!open.empty()) {
    const Position position = open.back();
    open.pop_back();
    if (position.solved()) return true;
    if (!seen.emplace(plainKeyOf(position), position.mayJump()).second) continue;
    const auto take = [&](Step step) {
      if (!position.objectionTo(step)) open.emplace_back(position).apply(step);
    };
    for (const Direction direction : position.grid().directions()) {
      take({Step::Kind::Walk, direction});
      take({Step::Kind::Pull, direction});
    }
    for (const Point p : pointsOf(position.grid().size()))
      take({Step::Kind::Jump, position.pusher(), position.grid().cellAt(p)});
  }
  return false;
}

class BothEndsOnRandomBoards : public testing::TestWithParam<Tiling> {
 protected:
  SolvedBoard randomLevel(int pushers = 1) {
    return randomSolvedBoard(random, {GetParam(), 4, 3, pushers});
  }

  Random random{8};
  Budget unlimited;
};
INSTANTIATE_TEST_SUITE_P(, BothEndsOnRandomBoards, testing::ValuesIn(kTilings),
                         [](const auto& test) { return std::string(nameOf(test.param)); });

TEST_P(BothEndsOnRandomBoards, HintsAndWarningsAgreeWithAPlainSearch) {
  int won = 0;
  int warned = 0;
  for (int round = 0; round < 400; ++round) {
    const CrateGame start(positionFrom(randomLevel().board, PlayMode::Reverse));
    const Moves moves = randomMoves(random, start, round % 4 * 12);
    const CrateGame game(after(start.position(), moves));
    SCOPED_TRACE(pictureOf(rowsOf(start)) + ' ' + start.notation().write(moves));
    const Answer answer = game.advisor().solve({}, unlimited, nullptr);
    ASSERT_EQ(answer.verdict, canBeWon(game.position()) ? Verdict::Found : Verdict::Impossible);
    if (answer.found() && !game.solved()) {
      ++won;
      ASSERT_TRUE(
          wins(game.position(), game.advisor().optimise(answer.moves, {}, unlimited).moves));
    }
    if (const auto deadlock = start.advisor().firstDeadlock(moves, unlimited)) {
      ++warned;
      ASSERT_FALSE(canBeWon(after(start.position(), MoveSpan(moves).first(deadlock->move + 1))))
          << ui::wordsFor(deadlock->reason);
    }
  }
  EXPECT_GT(won, 100);
  EXPECT_GT(warned, 5);
}

// The first part of a solution is played forward, and the rest in reverse.
TEST_P(BothEndsOnRandomBoards, MeetsForwardPlayAnywhereAlongASolution) {
  int met = 0;
  for (int round = 0; round < 200; ++round) {
    const SolvedBoard level = randomLevel(round % 5 == 4 ? 2 : 1);
    SCOPED_TRACE(pictureOf(level.board) + ' ' + level.solution);
    const CrateGame forward(positionFrom(level.board));
    const CrateGame reverse(positionFrom(level.board, PlayMode::Reverse));
    const Moves solution = forward.notation().read(level.solution).moves;
    const std::array<MoveSpan, 1> whole{solution};
    const std::optional<Meeting> pulling = reverse.advisor().meet({}, forward, whole);
    ASSERT_TRUE(pulling || level.board.pushers().size() > 1);
    if (!pulling) continue;
    ASSERT_TRUE(wins(reverse.position(), pulling->onward));

    const std::array<MoveSpan, 1> pulled{pulling->onward};
    const MoveSpan pushed = MoveSpan(solution).first(random() % pulling->otherMoves);
    const std::optional<Meeting> meeting = forward.advisor().meet(pushed, reverse, pulled);
    ASSERT_TRUE(meeting || level.board.pushers().size() > 1);
    if (!meeting) continue;
    ASSERT_TRUE(wins(after(forward.position(), pushed.first(meeting->moves)), meeting->onward));
    ++met;
  }
  EXPECT_GT(met, 150);
}

TEST(BothEnds, DoNotMeetWithThePusherOnTheOtherSide) {
  const auto meets = [](std::string_view rows) {
    const CrateGame forward(positionFrom(rows));
    const CrateGame reverse(positionFrom(rows, Tiling::Square, PlayMode::Reverse));
    const Moves pulls = reverse.notation().read("[rrrr]R").moves;
    const std::array<MoveSpan, 1> lines{pulls};
    return forward.advisor().meet(forward.notation().read("RRR").moves, reverse, lines).has_value();
  };
  EXPECT_FALSE(meets("@$-.--"));
  EXPECT_TRUE(meets("@$-.--|------"));
}

}  // namespace
}  // namespace nudge::test
