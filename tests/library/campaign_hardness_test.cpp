// Whether the campaign's levels take thought, and more of it as they go.
#include <gmock/gmock.h>

#include <numeric>

#include "play/history/timeline.h"
#include "search/budget.h"
#include "support/blind_tapper.h"
#include "support/boards.h"
#include "support/campaign_levels.h"
#include "support/poker.h"
#include "support/random_players.h"
#include "support/stretches.h"

namespace nudge::test {
namespace {

// For each of the puzzle's chapters.
std::vector<std::vector<int>> hardnessByChapter(std::string_view puzzle) {
  std::vector<std::vector<int>> curve;
  for (const Chapter& chapter : chapters()) {
    if (chapter.puzzle() == puzzle) curve.push_back(hardnessThrough(chapter));
  }
  return curve;
}

void expectToRise(const std::vector<std::vector<int>>& curve) {
  double before = 0;
  for (const std::vector<int>& chapter : curve) {
    const double mean =
        std::accumulate(chapter.begin(), chapter.end(), 0.0) / static_cast<double>(chapter.size());
    EXPECT_TRUE(std::ranges::is_sorted(chapter)) << testing::PrintToString(chapter);
    EXPECT_GT(mean, std::exchange(before, mean)) << testing::PrintToString(chapter);
  }
}

TEST(Hardness, OfCratesRisesThroughEachChapterAndEndsInMicrobansHardestThird) {
  constexpr int kTwoThirdsOfMicroban = 467;
  const std::vector<std::vector<int>> curve = hardnessByChapter("crates");
  expectToRise(curve);
  EXPECT_THAT(curve.back(), testing::Each(testing::Ge(kTwoThirdsOfMicroban)));
}

TEST(Hardness, OfIceAndRailsRisesThroughEachChapterAndFromOneToTheNext) {
  expectToRise(hardnessByChapter("ice"));
  expectToRise(hardnessByChapter("rails"));
}

// On each of three seeds. The player has to be able to win, which it shows on a lesson.
void expectATenthAtMostToFall(const Levels& levels, const LevelRecord& lesson,
                              const std::function<bool(const Setup&, std::uint32_t)>& wins) {
  bool winsLesson = false;
  for (const std::uint32_t seed : {1, 2, 3}) {
    std::vector<std::string> won;
    for (const LevelRecord* level : levels) {
      if (wins(*level->setup, seed)) won.push_back(level->title);
    }
    EXPECT_THAT(won, testing::SizeIs(testing::Le(levels.size() / 10))) << "seed " << seed;
    winsLesson = winsLesson || wins(*lesson.setup, seed);
  }
  EXPECT_TRUE(winsLesson);
}

TEST(RandomPlayers, WinATenthOfTheLevelsAtMost) {
  expectATenthAtMostToFall(smallCrateLevels(), *levelsOf("crates")[2],
                           [](const auto& setup, std::uint32_t seed) {
                             return Poker::avoidingDeadCells().wins(setup, seed);
                           });
  expectATenthAtMostToFall(puzzlesOf("ice"), *levelsOf("ice")[2], randomSliderWins);
  expectATenthAtMostToFall(puzzlesOf("rails"), *levelsOf("rails")[1], randomTrackLayerWins);
}

TEST(TheBlindTapper, WinsNoneOfTheCampaignsPuzzles) {
  for (const LevelRecord* level : puzzlesOf("crates"))
    EXPECT_FALSE(blindTapperWins(*level->setup, kDefaultAssistance, 300)) << level->title;
}

// How many plans it takes to play par, if Nudge repeats what the player has shown on the way.
std::size_t plansWithKnownMoves(const LevelRecord& level, std::span<const crates::CrateRun> runs) {
  Timeline timeline(level.setup->start(PlayMode::Forward));
  const Moves moves = parMovesOf(level);
  const auto isOneTap = [&](const RunStretch& stretch) {
    if (stretch.from == Cell::None) return false;
    const PlanOptions options{.others = OtherPieces::Known, .known = timeline.knownMoves()};
    Budget unlimited;
    return timeline.game()
        .planner()
        .requestFor(query::Send{stretch.from, stretch.to}, options)
        .value()
        .search(unlimited, nullptr)
        .found();
  };
  std::size_t plans = 0;
  for (; !runs.empty(); ++plans) {
    const std::vector<RunStretch> stretches = stretchesOf(runs);
    const auto longest = std::ranges::find_if(stretches, isOneTap);
    const std::size_t taken = longest != stretches.end() ? longest->runs : 1;
    const std::size_t played = timeline.history().cursor();
    timeline.play(MoveSpan(moves).subspan(played, runs[taken - 1].end - played),
                  taken > 1 ? Assistance::KnownMoves : Assistance::OnePiece);
    runs = runs.subspan(taken);
  }
  return plans;
}

TEST(Pointing, PaysInLargeLevelsOfEveryCrateChapter) {
  for (const Chapter& chapter : chapters()) {
    if (chapter.puzzle() != "crates") continue;
    int withLongPlans = 0;
    int withRepeats = 0;
    for (const LevelRecord* level : puzzlesIn(chapter)) {
      if (level->setup->size().area() < 60) continue;
      const Moves par = parMovesOf(*level);
      const std::vector<crates::CrateRun> runs =
          crateRunsOf(crates::positionOf(*level->setup->start(PlayMode::Forward)), par);
      const std::size_t plans = plansWithKnownMoves(*level, runs);
      withLongPlans += par.size() >= 10 * plans ? 1 : 0;
      withRepeats += 10 * plans <= 7 * runs.size() ? 1 : 0;
    }
    EXPECT_GE(withLongPlans, 2) << chapter.title();
    EXPECT_GE(withRepeats, 1) << chapter.title();
  }
}

}  // namespace
}  // namespace nudge::test
