#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "crates/assist/blame.h"
#include "crates/assist/zone.h"
#include "crates/assist/zone_prover.h"
#include "support/boards.h"
#include "support/plain_search.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using crates::MoveTask;
using crates::Position;

class RefusalsOnRandomBoards : public testing::TestWithParam<Tiling> {
 protected:
  std::optional<MoveTask> randomTask(const Position& position) {
    const std::vector<Cell> crates = position.cratesInPlay();
    const auto target = static_cast<Cell>(random() % position.grid().cellCount());
    if (crates.empty() || !position.isFree(target) || !position.level().isInside(target))
      return std::nullopt;
    return below(random, 3) == 0 ? MoveTask::walk(target)
                                 : MoveTask::push(crates[random() % crates.size()], target);
  }

  Random random{32};
  Budget unlimited;
};

INSTANTIATE_TEST_SUITE_P(, RefusalsOnRandomBoards, testing::ValuesIn(kTilings),
                         [](const auto& test) { return std::string(nameOf(test.param)); });

bool isOpenWithout(const Position& position, const MoveTask& task, const std::vector<Cell>& gone) {
  const Position cleared = without(position, gone);
  return task.crates.empty() ? plainWalkCosts(cleared).contains(task.finish)
                             : plainPushCosts(cleared, task.crates[0], Preference::FewestMoves)
                                   .contains(task.targets[0]);
}

// By trying every set of the other crates. Nothing if the walls are in the way.
std::optional<std::size_t> plainFewestInTheWay(const Position& position, const MoveTask& task) {
  const std::vector<Cell> others = crates::Bystanders::all(position, task).movable;
  if (!isOpenWithout(position, task, others)) return std::nullopt;
  std::size_t fewest = others.size();
  for (unsigned bits = 0; bits < 1U << others.size(); ++bits) {
    std::vector<Cell> gone;
    for (std::size_t index = 0; index < others.size(); ++index) {
      if ((bits >> index & 1) != 0) gone.push_back(others[index]);
    }
    if (gone.size() < fewest && isOpenWithout(position, task, gone)) fewest = gone.size();
  }
  return fewest;
}

TEST_P(RefusalsOnRandomBoards, BlameAsFewCratesAsAnySetThatOpensTheWay) {
  int severalBlamed = 0;
  for (int round = 0; round < 20'000 && severalBlamed < 12; ++round) {
    const Position position = positionFrom(randomBoard(random, {GetParam(), 5, 8}));
    const std::optional<MoveTask> task = randomTask(position);
    if (!task || isOpenWithout(position, *task, {})) continue;
    SCOPED_TRACE(pictureOf(position.toBoard()) + " round " + std::to_string(round));
    const std::vector<Cell> blamed = cratesInTheWay(position, *task, unlimited);
    ASSERT_EQ(blamed.size(), plainFewestInTheWay(position, *task).value_or(0));
    ASSERT_TRUE(blamed.empty() || isOpenWithout(position, *task, blamed));
    severalBlamed += blamed.size() > 1 ? 1 : 0;
  }
  EXPECT_EQ(severalBlamed, 12);
}

TEST(Refusals, BlameOneCrateAmongHundreds) {
  SKIP_WITHOUT_CORPUS();
  const Outcome outcome = runNudge({"push", inCorpus("huge/Longevity.slc"), "--from", "6,2", "--to",
                                    "6,1", "--others", "known", "--time-limit", "3600", "--json"});
  EXPECT_EQ(outcome.lines().at(0)["in_the_way"], Json::array({"6,3"}));
}

// Its zones are of any shape, and smaller than the prover's, so that much of the floor is outside.
TEST_P(RefusalsOnRandomBoards, NoZoneDeniesWhatAPlainSearchManages) {
  std::array<int, 2> denied{};  // By a random zone, and by the prover.
  for (int round = 0; round < 1500; ++round) {
    const PlayMode mode = round % 4 == 0 ? PlayMode::Reverse : PlayMode::Forward;
    const Position position = positionFrom(randomBoard(random, {GetParam(), 4, 3}), mode);
    const std::optional<MoveTask> task = randomTask(position);
    if (!task) continue;
    const crates::Bystanders others = crates::Bystanders::all(position, *task);
    const auto subproblem = crates::Subproblem::of(
        position, *task, others, crates::Subproblem::Swaps::Allowed, unlimited.meter());
    const crates::Maze& maze = subproblem->maze();
    std::vector<crates::Spot> spots(maze.spots().begin(), maze.spots().end());
    std::erase_if(spots, [&](crates::Spot) { return below(random, 4) == 0; });
    const bool zoneDenies =
        crates::Zone(maze, spots, crates::SpotMap<bool>(maze.size(), true))
            .search(subproblem->problem().mode(), 10'000, unlimited) == Verdict::Impossible;
    const bool proverDenies =
        crates::ZoneProver(*subproblem).provesImpossible(1'000'000, unlimited);
    if (!zoneDenies && !proverDenies) continue;
    denied[0] += zoneDenies ? 1 : 0;
    denied[1] += proverDenies ? 1 : 0;
    const auto isDone = [&](const Position& end) {
      const auto hasCrate = [&](Cell cell) { return end.hasCrate(cell); };
      return std::ranges::all_of(others.movable, hasCrate) &&
             std::ranges::all_of(task->targets, hasCrate) &&
             (task->finish == Cell::None || end.pusher() == task->finish);
    };
    ASSERT_FALSE(plainCheapest(position, {}, Preference::FewestMoves, isDone))
        << pictureOf(position.toBoard()) << " round " << round;
  }
  EXPECT_THAT(denied, testing::Each(testing::Gt(20)));
}

}  // namespace
}  // namespace nudge::test
