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

// A lesson's few taps may well end a longer level, so a lesson lends none.
TEST(Likeness, IsInNoTwoLevelsOfTheCampaign) {
  for (const char* puzzle : {"crates", "ice", "rails"}) {
    for (const LevelRecord* level : levelsOf(puzzle)) {
      if (level->setup->tiling() != Tiling::Square || !level->setup->innerLevels().empty())
        continue;
      for (const LevelRecord* other : puzzlesOf(puzzle)) {
        if (other == level || other->setup->tiling() != Tiling::Square) continue;
        EXPECT_FALSE(isWonByTapsOf(*level, *other)) << level->title << " by " << other->title;
      }
    }
  }
}

}  // namespace
}  // namespace nudge::test
