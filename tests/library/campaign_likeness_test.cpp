#include <gmock/gmock.h>

#include "files/puzzles.h"
#include "support/campaign_levels.h"
#include "support/likeness.h"

namespace nudge::test {
namespace {

TEST(Likeness, IsFoundInTheSameTapsAndInAStartThatIsPassedOnTheWay) {
  const Collection rooms = loadCollection("nudge:small-rooms.sok");
  const auto titled = [&](std::string_view title) {
    return *std::ranges::find(rooms.levels, title, &LevelRecord::title);
  };
  EXPECT_TRUE(isWonByTapsOf(titled("Pickles"), titled("Coal chute")));
  EXPECT_TRUE(isWonByTapsOf(titled("Potato bin"), titled("Top shelf")));
  EXPECT_FALSE(isWonByTapsOf(titled("Top shelf"), titled("Potato bin")));
}

TEST(Likeness, IsFoundInATurnedCopyOfEachPuzzle) {
  for (const char* puzzle : {"crates", "ice", "rails"}) {
    const LevelRecord& level = *puzzlesOf(puzzle)[3];
    const Puzzle& kind = puzzleOf(*level.setup);
    const LevelRecord turned = kind.transform(kind.transform(level, {Transform::Kind::Rotate}),
                                              {Transform::Kind::MirrorLeftToRight});
    EXPECT_TRUE(isWonByTapsOf(turned, level)) << puzzle;
  }
}

bool isComparable(const LevelRecord& level) {
  return level.setup->tiling() == Tiling::Square && level.setup->innerLevels().empty();
}

// A lesson's few taps may well end a longer level, so they are only tried from the start.
TEST(Likeness, IsInNoTwoLevelsOfTheCampaign) {
  for (const char* puzzle : {"crates", "ice", "rails"}) {
    for (const LevelRecord* level : levelsOf(puzzle)) {
      if (!isComparable(*level)) continue;
      for (const LevelRecord* other : levelsOf(puzzle)) {
        if (other == level || !isComparable(*other)) continue;
        const TapsFrom from = isLesson(*other) ? TapsFrom::Start : TapsFrom::AnywhereAlongPar;
        EXPECT_FALSE(isWonByTapsOf(*level, *other, from)) << level->title << " by " << other->title;
      }
    }
  }
}

}  // namespace
}  // namespace nudge::test
