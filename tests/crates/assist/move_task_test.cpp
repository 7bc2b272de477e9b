#include "crates/assist/move_task.h"

#include <gmock/gmock.h>

#include "crates/assist/goal_area.h"
#include "crates/assist/target_search.h"
#include "crates/plan/reach.h"
#include "search/budget.h"
#include "search/trace.h"
#include "support/boards.h"
#include "support/plain_search.h"

namespace nudge::test {
namespace {

using crates::MoveTask;
using crates::Position;
using crates::Step;
using Stock = std::map<Cell, crates::Tag>;

Stock stockOf(const Position& position) {
  Stock stock;
  for (const Point p : pointsOf(position.grid().size())) {
    const Cell cell = position.grid().cellAt(p);
    if (position.hasCrate(cell)) stock[cell] = position.crateTag(cell);
  }
  return stock;
}

Answer planned(const Position& position, const MoveTask& task, OtherPieces others,
               Trace* trace = nullptr, Preference preference = Preference::FewestMoves) {
  Budget unlimited;
  return planTask(position, task, {preference, others, std::chrono::minutes(1)}, unlimited, trace);
}

// What a task promises, in the plainest terms.
struct Promise {
  const Position& start;
  MoveTask task;

  Stock bystanders() const {
    Stock stock = stockOf(start);
    for (const Cell crate : task.crates) stock.erase(crate);
    return stock;
  }

  bool arrives(const Position& end) const {
    for (std::size_t i = 0; i < task.crates.size(); ++i) {
      if (!end.hasCrate(task.targets[i]) ||
          end.crateTag(task.targets[i]) != start.crateTag(task.crates[i]))
        return false;
    }
    return task.finish == Cell::None || end.pusher() == task.finish;
  }

  bool isKeptExactly(const Position& end) const {
    Stock rest = stockOf(end);
    for (const Cell target : task.targets) rest.erase(target);
    return arrives(end) && rest == bystanders();
  }

  bool isKeptByTheChosen(const PlainPosition& end) const {
    return arrives(end.position) && std::ranges::is_permutation(end.tracked, task.targets);
  }
};

class TasksOnRandomBoards : public testing::TestWithParam<Tiling> {
 protected:
  // Some have tags, some keys, and some a second pusher, which stays where it is.
  Position randomPosition() {
    while (true) {
      const int side = GetParam() == Tiling::Square ? 5 : 4;
      const int pushers = below(random, 6) == 0 ? 2 : 1;
      crates::Board board = randomSolvedBoard(random, {GetParam(), side, 4, pushers}).board;
      if (below(random, 3) == 0) addLocks(random, board);
      Position position = positionFrom(board);
      if (stockOf(position).size() >= 2) return position;
    }
  }

  // Half of them end where some play does, which makes them likely to be possible.
  MoveTask randomTask(const Position& position) {
    const Grid& grid = position.grid();
    const auto anywhere = [&] {
      return grid.cellAt({below(random, grid.size().width), below(random, grid.size().height)});
    };
    MoveTask task;
    const int wanted = below(random, 4);
    for (const auto& [cell, tag] : stockOf(position)) task.crates.push_back(cell);
    while (std::ssize(task.crates) > wanted)
      task.crates.erase(task.crates.begin() + below(random, static_cast<int>(task.crates.size())));
    if (wanted == 0) return MoveTask::walk(anywhere());
    task.targets =
        play({position, task.crates}, randomMoves(random, crates::CrateGame(position), 40)).tracked;
    if (below(random, 2) == 0) task.targets.back() = anywhere();
    return task;
  }

  static PlainPosition play(PlainPosition state, MoveSpan moves, const std::set<Cell>& fixed = {}) {
    for (const Move move : moves) {
      const auto effect = effectOf(state.position.grid(), state.position.pusher(), Step(move));
      if (state.position.objectionTo(Step(move)) || fixed.contains(effect.crateFrom))
        throw std::logic_error("an illegal move");
      state.position.apply(Step(move));
      std::ranges::replace(state.tracked, effect.crateFrom, effect.crateTo);
    }
    return state;
  }

  Random random{61};
};

INSTANTIATE_TEST_SUITE_P(, TasksOnRandomBoards, testing::ValuesIn(kTilings),
                         [](const auto& test) { return std::string(nameOf(test.param)); });

TEST_P(TasksOnRandomBoards, StayAndReturnAgreeWithAnExhaustiveSearch) {
  std::map<std::string, int> outcomes;
  for (int round = 0; round < 700; ++round) {
    const Position position = randomPosition();
    const Promise promise{position, randomTask(position)};
    SCOPED_TRACE(pictureOf(position.toBoard()) + " round " + std::to_string(round));
    for (const OtherPieces others : {OtherPieces::Stay, OtherPieces::Return}) {
      std::set<Cell> fixed;
      for (const auto& [cell, tag] : promise.bystanders()) {
        if (others == OtherPieces::Stay) fixed.insert(cell);
      }
      const auto preference = round % 4 == 0 ? Preference::FewestPushes : Preference::FewestMoves;
      const std::optional<Score> least =
          plainCheapest(position, fixed, preference,
                        [&](const Position& end) { return promise.isKeptExactly(end); });
      const bool possible = least.has_value();
      const Answer answer = planned(position, promise.task, others, nullptr, preference);
      ASSERT_EQ(answer.verdict, possible ? Verdict::Found : Verdict::Impossible);
      ++outcomes[possible ? std::string(nameOf(answer.others)) : "impossible"];
      if (!possible) continue;
      const Position end = play({position}, answer.moves, fixed).position;
      ASSERT_TRUE(promise.isKeptExactly(end));
      ASSERT_EQ(end.score(), *least);
      ASSERT_TRUE(answer.optimal);
      break;
    }
  }
  EXPECT_GT(outcomes["stay"], 100);
  EXPECT_GT(outcomes["return"], 0);
  EXPECT_GT(outcomes["impossible"], 100);
}

// It has to find a way whenever one leaves the level winnable, and may not leave a crate stuck.
TEST_P(TasksOnRandomBoards, MoveAgreesWithAnExhaustiveSearch) {
  int displacing = 0;
  for (int round = 0; round < 700; ++round) {
    const Position position = randomPosition();
    const Promise promise{position, randomTask(position)};
    SCOPED_TRACE(pictureOf(position.toBoard()) + " round " + std::to_string(round));
    const PlainPosition start{position, promise.task.crates};
    const Answer answer = planned(position, promise.task, OtherPieces::Move);
    ASSERT_NE(answer.verdict, Verdict::GaveUp);
    if (!answer.found()) {
      int tries = 0;
      for (const PlainPosition& end : plainPositions(start, {})) {
        ASSERT_FALSE(promise.isKeptExactly(end.position));
        if (promise.isKeptByTheChosen(end) && ++tries < 20) {
          ASSERT_FALSE(plainSolve(end.position, Preference::FewestPushes));
        }
      }
      continue;
    }
    const PlainPosition end = play(start, answer.moves);
    ASSERT_NE(answer.caution.isGiven(), promise.isKeptExactly(end.position));
    if (!answer.caution.isGiven()) continue;
    ++displacing;
    ASSERT_TRUE(promise.isKeptByTheChosen(end));
    Budget unlimited;
    const auto deadlock =
        crates::CrateGame(position).advisor().firstDeadlock(answer.moves, unlimited);
    if (deadlock && deadlock->reason.why == Why::DeadCell) {
      const PlainPosition then = play(start, MoveSpan(answer.moves).first(deadlock->move + 1));
      ASSERT_THAT(then.tracked, testing::Contains(deadlock->culprits[0]));
    }
  }
  EXPECT_GT(displacing, 10);
}

TEST_P(TasksOnRandomBoards, FarTargetsAreWhereTheCrateGetsWithOthersReturned) {
  int farTargets = 0;
  for (int round = 0; round < 120; ++round) {
    const Position position = randomPosition();
    const Cell crate = stockOf(position).begin()->first;
    std::set<Cell> expected;
    for (const PlainPosition& end : plainPositions({position, {crate}}, {})) {
      for (const auto& [cell, tag] : stockOf(end.position)) {
        if (Promise{position, MoveTask::push(crate, cell)}.isKeptExactly(end.position))
          expected.insert(cell);
      }
    }
    expected.erase(crate);
    std::set<Cell> others;
    for (const auto& [cell, tag] : stockOf(position)) others.insert(cell);
    others.erase(crate);
    for (const PlainPosition& end : plainPositions({position, {crate}}, others))
      expected.erase(end.tracked[0]);
    std::set<Cell> lit;
    Budget unlimited;
    CellMap<bool> alone(position.grid().cellCount());
    for (const Cell cell : reachOf(position, crate)) alone[cell] = true;
    findFarTargets(
        position, crate, {.others = OtherPieces::Return, .timeLimit = std::chrono::hours(1)}, alone,
        unlimited, [&](Target seen) {
          ASSERT_EQ(planned(position, MoveTask::push(crate, seen.cell), OtherPieces::Return).others,
                    seen.others);
          if (seen.others == OtherPieces::Return) lit.insert(seen.cell);
        });
    ASSERT_THAT(lit, testing::IsSubsetOf(expected)) << pictureOf(position.toBoard());
    farTargets += static_cast<int>(lit.size());
    for (const Cell target : expected) {
      const Promise promise{position, MoveTask::push(crate, target)};
      const Answer answer = planned(position, promise.task, OtherPieces::Move);
      ASSERT_EQ(answer.others, OtherPieces::Return);
      ASSERT_TRUE(promise.isKeptExactly(play({position}, answer.moves).position));
    }
  }
  EXPECT_GT(farTargets, 0);
}

TEST(MoveTasks, RecordEachSubGoalWithItsOneCrateSearch) {
  const Position position = positionFrom("#####---|--#-----|-@*--$-.|--#-----|--##-###|#---#---");
  Trace trace;
  const Answer answer =
      planned(position, MoveTask::walk(position.grid().cellAt({7, 1})), OtherPieces::Move, &trace);
  ASSERT_TRUE(answer.found());
  const auto isSubGoal = [](const Trace::Node& node) { return !node.purpose.empty(); };
  const auto subGoal = std::ranges::find_if(trace.nodes(), isSubGoal);
  ASSERT_NE(subGoal, trace.nodes().end());
  EXPECT_EQ(indexOf((subGoal + 1)->parent), subGoal - trace.nodes().begin());
  EXPECT_EQ(trace.movesTo(trace.expansions().back()), answer.moves);
}

TEST(MoveTasks, AreShortenedWhereTheyCannotBeProvedShortest) {
  const Position position = positionFrom(
      "@-----------|-$--$--$--$-|------------|-$--$--$--$-|------------|-........---|------------");
  MoveTask task{position.cratesInPlay()};
  for (int x = 1; x <= 8; ++x) task.targets.push_back(position.grid().cellAt({x, 5}));
  Budget unlimited;
  const Answer first =
      findTaskPlan(position, task, {.timeLimit = std::chrono::minutes(1)}, unlimited);
  const Answer shortened = planned(position, task, OtherPieces::Stay);
  EXPECT_FALSE(shortened.optimal);
  EXPECT_TRUE(afterLegalMoves(position, shortened.moves).solved());
  EXPECT_LT(shortened.moves.size(), first.moves.size());
}

TEST(MoveTasks, ThatFailNameOnlyTheCratesInTheWayAndHowFarTheyGet) {
  const Position position =
      positionFrom("--------#---|--------#---|@$--*---*--.|--------#---|--------#---");
  const Grid& grid = position.grid();
  Trace trace;
  const Answer answer = planned(position, MoveTask::push(grid.cellAt({1, 2}), grid.cellAt({11, 2})),
                                OtherPieces::Stay, &trace);
  EXPECT_THAT(answer.inTheWay, testing::ElementsAre(grid.cellAt({8, 2})));
  EXPECT_EQ(answer.reason.why, Why::CrateInTheWay);
  EXPECT_EQ(trace.cause().text, "The crate gets as far as 7,2. It is stopped by the crate at 8,2.");
}

TEST(MoveTasks, ThatWallsStopNameThose) {
  const Position position = positionFrom("######|#@$--#|####-#|####.#");
  const Grid& grid = position.grid();
  Trace trace;
  planned(position, MoveTask::push(grid.cellAt({2, 1}), grid.cellAt({4, 3})), OtherPieces::Stay,
          &trace);
  EXPECT_EQ(trace.cause().text, "The crate gets as far as 4,1. It is stopped by the wall at 4,0.");
}

TEST(MoveTasks, GiveUpRatherThanDenyWhenOutOfTime) {
  const Position position = positionFrom("--#---|@-*-$.|--#---");
  Budget cancelled;
  cancelled.cancel();
  EXPECT_EQ(planTask(position, MoveTask::walk(position.grid().cellAt({4, 0})),
                     {.others = OtherPieces::Move}, cancelled)
                .verdict,
            Verdict::GaveUp);
}

TEST(MoveTasks, PullInReversePlay) {
  const Position position =
      positionFrom("-------|-.-.---|---@$$-|-------", Tiling::Square, PlayMode::Reverse);
  const Grid& grid = position.grid();
  const MoveTask task{{grid.cellAt({1, 1}), grid.cellAt({3, 1})},
                      {grid.cellAt({4, 2}), grid.cellAt({5, 2})}};
  Position end = position;
  for (const Move move : planned(position, task, OtherPieces::Stay).moves) {
    ASSERT_FALSE(end.objectionTo(Step(move)));
    end.apply(Step(move));
  }
  EXPECT_TRUE(end.solved());
}

TEST(GoalAreas, AreFilledFromTheFarEndWhicheverCellIsNamed) {
  const Position position = positionFrom("-----####|-$$$--...|@----####");
  const Grid& grid = position.grid();
  const std::vector<Cell> area = goalAreaAt(position, grid.cellAt({6, 1}));
  WorkMeter meter;
  EXPECT_THAT(packInto(position, area, {grid.cellAt({3, 1}), grid.cellAt({2, 1})}, meter).targets,
              testing::ElementsAre(grid.cellAt({8, 1}), grid.cellAt({7, 1})));
}

}  // namespace
}  // namespace nudge::test
