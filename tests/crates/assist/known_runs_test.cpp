#include "crates/assist/known_runs.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "search/budget.h"
#include "support/boards.h"
#include "support/plain_search.h"

namespace nudge::test {
namespace {

using crates::MoveTask;
using crates::Position;
using crates::Step;
using testing::UnorderedElementsAre;

std::vector<std::string> runsIn(std::string_view rows, std::string_view text,
                                std::size_t firstNew = 0) {
  const auto game = gameFrom(rows);
  const Moves moves = game->notation().read(text).moves;
  game->applyAll(moves);
  std::vector<std::string> runs;
  for (const auto& [run, index] : game->knownMovesIn(moves, firstNew)) {
    runs.push_back(fmt::format("{} {} at {}", toString(game->grid().pointOf(run.from)),
                               toString(game->grid().pointOf(run.to)), index));
  }
  return runs;
}

constexpr std::string_view kTwoCrates = "------|@$--$-|------|---..-";

TEST(Runs, EndWhereAnotherCrateIsPushed) {
  EXPECT_THAT(runsIn(kTwoCrates, "RurDurrD"), UnorderedElementsAre("1,1 2,2 at 0", "4,1 4,2 at 7"));
}

TEST(Runs, ThatComeBackAlsoCountAsOutAndBack) {
  EXPECT_THAT(runsIn(kTwoCrates, "RurrdL"),
              UnorderedElementsAre("1,1 1,1 at 0", "1,1 2,1 at 0", "2,1 1,1 at 5"));
}

TEST(Runs, AreOnlyLookedForAsFarBackAsTheNewMovesMatter) {
  EXPECT_THAT(runsIn(kTwoCrates, "RurDurrDD", 8), UnorderedElementsAre("4,1 4,3 at 7"));
  EXPECT_THAT(runsIn(kTwoCrates, "Rur", 1), testing::IsEmpty());
}

// The rules of Known moves, a step at a time.
struct PlainState {
  Position position;
  Cell chosen = Cell::None;
  Cell runFrom = Cell::None;  // Of the other crate that is being moved.
  Cell runAt = Cell::None;

  // There are two if the step could end a run.
  std::vector<PlainState> after(Step step, const KnownMoves& known) const {
    if (position.objectionTo(step)) return {};
    const crates::Effect effect = effectOf(position.grid(), position.pusher(), step);
    PlainState next = *this;
    next.position.apply(step);
    if (!step.movesCrate()) return {next};
    if (runAt != Cell::None && effect.crateFrom != runAt) return {};
    if (effect.crateFrom == chosen) {
      next.chosen = effect.crateTo;
      return {next};
    }
    if (runAt == Cell::None) next.runFrom = effect.crateFrom;
    next.runAt = effect.crateTo;
    if (known.find({next.runFrom, next.runAt}) == nullptr) return {next};
    return {next, {next.position, chosen}};
  }

  bool hasDone(const MoveTask& task, const Position& start, const KnownMoves& known) const {
    const auto origin = [&](Cell cell) {
      return !task.crates.empty() && cell == task.targets[0] ? task.crates[0] : cell;
    };
    const auto belongs = [&](Cell cell) {
      const bool isVacated = !task.crates.empty() && cell == task.crates[0];
      return !isVacated && start.hasCrate(origin(cell)) &&
             start.crateTag(origin(cell)) == position.crateTag(cell);
    };
    const auto leavesTarget = [&](const auto& run) { return run.first.from == task.targets[0]; };
    const bool isRelayToFinalGoal = !task.crates.empty() && chosen != task.targets[0] &&
                                    start.level().isGoal(task.targets[0]) &&
                                    std::ranges::none_of(known.all(), leavesTarget);
    return runAt == Cell::None && !isRelayToFinalGoal &&
           std::ranges::all_of(position.cratesInPlay(), belongs) &&
           (task.finish == Cell::None || position.pusher() == task.finish);
  }
};

PlainState startOf(const Position& position, const MoveTask& task) {
  return {position, task.crates.empty() ? Cell::None : task.crates[0]};
}

std::optional<Score> plainKnownCost(const Position& start, const MoveTask& task,
                                    const KnownMoves& known) {
  std::multimap<std::uint64_t, PlainState> open{{0, startOf(start, task)}};
  std::set<std::tuple<std::vector<std::size_t>, Cell, Cell, Cell>> closed;
  while (!open.empty()) {
    const PlainState state = std::move(open.extract(open.begin()).mapped());
    if (!closed.emplace(plainKeyOf(state.position), state.chosen, state.runFrom, state.runAt)
             .second)
      continue;
    if (state.hasDone(task, start, known)) return state.position.score();
    for (const Direction direction : start.grid().directions()) {
      for (const PlainState& next : state.after(state.position.stepToward(direction), known))
        open.emplace(rankOf(next.position.score(), Preference::FewestMoves), next);
    }
  }
  return std::nullopt;
}

bool keepsToTheRules(MoveSpan plan, const Position& start, const MoveTask& task,
                     const KnownMoves& known) {
  std::vector<PlainState> states{startOf(start, task)};
  for (const Move move : plan) {
    std::vector<PlainState> next;
    for (const PlainState& state : states)
      std::ranges::copy(state.after(Step(move), known), std::back_inserter(next));
    states = std::move(next);
  }
  return std::ranges::any_of(
      states, [&](const PlainState& end) { return end.hasDone(task, start, known); });
}

std::set<Cell> litByKnownMoves(const Position& position, Cell crate, const PlanOptions& options) {
  std::set<Cell> lit;
  const TargetSearch search = crates::CrateGame(position).planner().targetsOf(crate, options).more;
  Budget unlimited;
  search(unlimited, [&](Target seen) {
    if (seen.others == Others::Known) lit.insert(seen.cell);
  });
  return lit;
}

class KnownMovesOnRandomBoards : public testing::TestWithParam<Tiling> {
 protected:
  // With several crates, and small enough for the plain search.
  Position randomPosition() {
    constexpr std::ptrdiff_t kMostFreeCells = 12;
    while (true) {
      crates::Board board = randomSolvedBoard(random, {GetParam(), 4, 3}).board;
      if (below(random, 3) == 0) addLocks(random, board);
      Position position = positionFrom(board);
      std::ptrdiff_t freeCells = 0;
      for (const Point p : board.points())
        freeCells += position.isFree(position.grid().cellAt(p)) ? 1 : 0;
      if (position.cratesInPlay().size() > 1 && freeCells <= kMostFreeCells) return position;
    }
  }

  std::shared_ptr<const KnownMoves> randomRuns(const crates::Level& level) {
    const Grid& grid = level.grid();
    const auto known = std::make_shared<KnownMoves>();
    const int percent = 10 + below(random, 80);
    for (const Point from : pointsOf(grid.size())) {
      if (level.isGoal(grid.cellAt(from)) && below(random, 3) == 0) continue;
      for (const Point to : pointsOf(grid.size())) {
        if (below(random, 100) < percent) known->add({grid.cellAt(from), grid.cellAt(to)}, {});
      }
    }
    return known;
  }

  Random random{1414};
};

INSTANTIATE_TEST_SUITE_P(, KnownMovesOnRandomBoards, testing::ValuesIn(kTilings),
                         [](const auto& test) { return std::string(nameOf(test.param)); });

TEST_P(KnownMovesOnRandomBoards, PlansAndLitTargetsAgreeWithAPlainSearch) {
  std::array<int, 2> outcomes{};
  for (int round = 0; round < 1500 && std::ranges::min(outcomes) < 15; ++round) {
    const Position position = randomPosition();
    const Grid& grid = position.grid();
    SCOPED_TRACE(pictureOf(position.toBoard()) + " round " + std::to_string(round));
    const PlanOptions options{.others = Others::Known,
                              .timeLimit = std::chrono::minutes(1),
                              .known = randomRuns(position.level())};
    const Cell crate = position.cratesInPlay().back();
    const bool isWalk = round % 3 == 0;
    const std::set<Cell> lit = litByKnownMoves(position, crate, options);
    Budget unlimited;
    for (const Point p : pointsOf(grid.size())) {
      const Cell target = grid.cellAt(p);
      const MoveTask task = isWalk ? MoveTask::walk(target) : MoveTask::push(crate, target);
      if (!position.isFree(target)) continue;
      const auto manages = [&](Others others) {
        return findTaskPlan(position, task, {.others = others, .timeLimit = options.timeLimit},
                            unlimited)
            .found();
      };
      if (manages(Others::Stay)) continue;
      // The plain search is slow, and is not needed where even free runs would not do.
      const bool dependsOnRuns = manages(Others::Return);
      const std::optional<Score> least =
          dependsOnRuns ? plainKnownCost(position, task, *options.known) : std::nullopt;
      const Answer answer = planTask(position, task, options, unlimited);
      ASSERT_EQ(answer.verdict, least ? Verdict::Found : Verdict::Impossible) << toString(p);
      ASSERT_TRUE(isWalk || least || !lit.contains(target)) << toString(p);
      outcomes[least ? 1 : 0] += dependsOnRuns ? 1 : 0;
      if (!least) continue;
      ASSERT_TRUE(keepsToTheRules(answer.moves, position, task, *options.known)) << toString(p);
      ASSERT_EQ(after(position, answer.moves).score(), *least) << toString(p);
      ASSERT_EQ(answer.others, Others::Known);
      ASSERT_THAT(answer.repetitions, testing::Not(testing::IsEmpty()));
    }
  }
  EXPECT_THAT(outcomes, testing::Each(testing::Gt(5)));
}

}  // namespace
}  // namespace nudge::test
