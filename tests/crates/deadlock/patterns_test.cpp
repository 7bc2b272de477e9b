#include <gmock/gmock.h>

#include "crates/deadlock/deadlock_learner.h"
#include "files/collection_files.h"
#include "support/boards.h"
#include "support/places.h"
#include "support/plain_search.h"

namespace nudge::test {
namespace {

using crates::DeadlockLearner;
using crates::Maze;
using crates::Position;
using crates::SearchMode;
using crates::SearchProblem;
using crates::SearchState;
using crates::Step;

// One level with a store of patterns, which is shown its positions one after another.
class PatternStudy {
 public:
  explicit PatternStudy(const Position& start) : maze_(Maze::of(start).value()), position_(start) {
    state_.load(maze_.crates());
  }

  const Position& position() const { return position_; }

  void play(Step step) {
    const crates::Effect effect = effectOf(position_.grid(), position_.pusher(), step);
    position_.apply(step);
    if (step.movesCrate())
      state_.move(state_.crateAt(maze_.spotOf(effect.crateFrom)), maze_.spotOf(effect.crateTo));
  }

  bool isDeadlocked() {
    state_.findReachable(maze_.spotOf(position_.pusher()));
    return learner_.matchesSince(state_, 0) || learner_.learnPattern(state_);
  }

 private:
  Maze maze_;
  WorkMeter meter_;
  SearchProblem problem_{maze_, SearchMode::Push, meter_};
  crates::PatternStore patterns_;
  TranspositionTable positions_{0};
  DeadlockLearner learner_{problem_, patterns_, positions_};
  SearchState state_{maze_, meter_};
  Position position_;
};

TEST(DeadlockPatterns, AreNeverWrongOnRandomBoards) {
  Random random(31);
  std::array<int, 2> outcomes{};
  for (int round = 0; round < 1200; ++round) {
    const Tiling tiling = kTilings[round % kTilings.size()];
    const crates::CrateGame game(
        positionFrom(randomSolvedBoard(random, {tiling, tiling == Tiling::Square ? 5 : 4}).board));
    PatternStudy study(game.position());
    for (const Move move : randomMoves(random, game, 25)) {
      study.play(Step(move));
      if (!Step(move).movesCrate()) continue;
      const bool deadlocked = study.isDeadlocked();
      ++outcomes[deadlocked ? 1 : 0];
      ASSERT_FALSE(deadlocked && plainSolve(study.position(), Preference::FewestPushes))
          << pictureOf(study.position().toBoard());
    }
  }
  EXPECT_THAT(outcomes, testing::Each(testing::Gt(200)));
}

TEST(DeadlockPatterns, KeepOnlyTheCratesAtFault) {
  const Position position = positionFrom("-----#----|-$-$-$$---|-----#----|@....#----");
  const Maze maze = Maze::of(position).value();
  WorkMeter meter;
  const SearchProblem problem(maze, SearchMode::Push, meter);
  crates::DeadlockDetector detector(problem);
  const auto pattern =
      crates::PatternSearch(problem, detector).patternIn(maze.crates(), maze.pushers().front());
  ASSERT_TRUE(pattern);
  EXPECT_EQ(std::ranges::count(*pattern, crates::Spot::Wall), 2);
}

TEST(DeadlockPatterns, ReachEveryLearnerThatSharesTheStore) {
  const Maze maze = Maze::of(positionFrom("-----#----|-$-$-$$---|-----#----|@....#----")).value();
  WorkMeter meter;
  const SearchProblem problem(maze, SearchMode::Push, meter);
  crates::PatternStore patterns;
  TranspositionTable positions(0);
  DeadlockLearner one(problem, patterns, positions);
  DeadlockLearner other(problem, patterns, positions);
  SearchState state(maze, meter);
  state.load(maze.crates());
  state.findReachable(maze.pushers().front());

  EXPECT_FALSE(other.isKnownLoss(state, maze.crates().back()));
  ASSERT_TRUE(one.learnPattern(state));
  other.catchUp();
  EXPECT_TRUE(other.isKnownLoss(state, maze.crates().back()));
}

// Proving is too slow for every push of every solution, so each gets a spread of them.
TEST(DeadlockPatterns, AreNotFoundAlongPublishedSolutions) {
  SKIP_WITHOUT_CAVEPACKER();
  constexpr std::size_t kLooks = 6;
  int looks = 0;
  for (const LevelRecord& level : loadCollection(cavePackerFolder()->string()).levels) {
    if (level.games.empty()) continue;
    const auto game = level.setup->start(PlayMode::Forward);
    if (!crates::positionOf(*game).idlePushers().empty()) continue;
    const Moves moves = game->notation().read(level.games.front().moves).moves;
    PatternStudy study(crates::positionOf(*game));
    for (std::size_t index = 0; index < moves.size(); ++index) {
      study.play(Step(moves[index]));
      if (index % (1 + moves.size() / kLooks) != 0) continue;
      ++looks;
      ASSERT_FALSE(study.isDeadlocked()) << level.file << ", move " << index + 1;
    }
  }
  EXPECT_GT(looks, 5000);
}

}  // namespace
}  // namespace nudge::test
