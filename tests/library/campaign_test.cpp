#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/resources.h"
#include "files/catalogue.h"
#include "library/campaign/marks.h"
#include "library/generating.h"
#include "support/program.h"

namespace nudge::test {
namespace {

TEST(Campaign, IsListedWithFilesInWhichEveryParWins) {
  const std::vector<Json> listed = runNudge({"campaign", "--json"}).lines();
  std::map<std::string, int> beyondLessons;
  std::map<std::string, Collection> files;
  for (const Json& line : listed) {
    const std::string file = line["file"];
    if (!files.contains(file)) {
      files[file] = loadCollection(inSourceTree("levels/" + file).string());
      EXPECT_EQ(line["lesson"], true) << file;
    }
    const LevelRecord& level = files[file].levels.at(line["level"].get<std::size_t>() - 1);
    EXPECT_EQ(line["chapter"], files[file].title);
    EXPECT_EQ(line["puzzle"], level.setup->puzzleName());
    EXPECT_TRUE(replay(*level.setup, level.games.at(0).moves).solved) << level.title;
    EXPECT_TRUE(line["lesson"] == false || noteOf(level, "Tip")) << level.title;
    beyondLessons[line["puzzle"]] += line["lesson"] == true ? 0 : 1;
  }
  EXPECT_GE(beyondLessons["crates"], 80);
  EXPECT_GE(beyondLessons["ice"], 40);
  EXPECT_GE(beyondLessons["rails"], 40);
}

TEST(Campaign, TakesThePuzzlesInTurnAndGivesEachChapterItsOwnLookAndLevels) {
  std::set<std::array<std::uint32_t, 2>> colours;
  TwinFinder twins;
  for (std::size_t number = 0; number < chapters().size(); ++number) {
    const Chapter& chapter = chapters()[number];
    SCOPED_TRACE(chapter.title());
    EXPECT_EQ(chapter.puzzle(), (std::array{"crates", "ice", "rails"})[number % 3]);
    EXPECT_TRUE(colours.insert(chapter.colours()).second);
    EXPECT_THAT(resource("assets/" + chapter.scenery() + ".svg"), testing::HasSubstr("<svg"));
    EXPECT_NE(chapter.idea(), "");
    EXPECT_NE(chapter.epilogue(), "");
    for (const LevelRecord& level : chapter.collection->levels)
      EXPECT_TRUE(twins.add(level)) << level.title;
  }
}

// Players have progress on these, and scripts name them by file and number.
TEST(Extras, KeepEveryLevelOfTheFirstReleaseInItsPlace) {
  Fingerprint all = Fingerprint::OfNothing;
  for (const Address& address : builtInAddresses(kExtrasFolder)) {
    for (const LevelRecord& level : loadCollection(address).levels)
      all = fingerprintOf(address + level.setup->identity(), all);
  }
  EXPECT_EQ(static_cast<std::uint64_t>(all), 14'915'788'962'139'886'549U);
}

TEST(Marks, AreForSolvingThenForNoHelpThenForPar) {
  const auto markFor = [](std::initializer_list<std::pair<std::uint32_t, Assistance>> wins) {
    LevelSummary summary;
    for (const auto& [moves, assistance] : wins)
      summary.add(Solution{.score = {moves}, .assistance = assistance});
    return markOf(summary, {10});
  };
  EXPECT_EQ(markFor({}), Mark::None);
  EXPECT_EQ(markFor({{10, Assistance::Hints}}), Mark::Solved);
  EXPECT_EQ(markFor({{10, Assistance::ClearTheWay}, {11, Assistance::KnownMoves}}), Mark::Star);
  EXPECT_EQ(markFor({{10, Assistance::KnownMoves}}), Mark::Par);
}

TEST(Marks, SayWhatIsNextInTheChapterAndThenInThoseThatFollow) {
  CampaignMarks marks = CampaignMarks::of({});
  const auto nextFrom = [&](std::size_t chapter, std::size_t level, std::string_view puzzle = {}) {
    const CampaignLevel next = marks.next({&chapters()[chapter], level}, puzzle).value();
    return std::pair(next.chapter - chapters().data(), next.level);
  };
  EXPECT_THAT(nextFrom(0, 4), testing::Pair(0, 4));
  std::ranges::fill(marks.chapters[0].levels, Mark::Solved);
  marks.chapters[0].levels[2] = Mark::None;
  EXPECT_THAT(nextFrom(0, 4), testing::Pair(0, 2));
  marks.chapters[0].levels[2] = Mark::Solved;
  EXPECT_THAT(nextFrom(0, 4), testing::Pair(1, 0));
  EXPECT_THAT(nextFrom(0, 4, "crates"), testing::Pair(3, 0));
  for (ChapterMarks& chapter : marks.chapters) std::ranges::fill(chapter.levels, Mark::Par);
  EXPECT_FALSE(marks.next({chapters().data(), 0}));
}

TEST(Marks, SendAPlayerBackForALessonButNotForAnyOtherLevel) {
  CampaignMarks marks = CampaignMarks::of({});
  std::ranges::fill(marks.chapters[2].levels, Mark::Solved);
  const auto next = [&] { return marks.next({&chapters()[2], 0}).value().chapter->title(); };
  EXPECT_EQ(next(), "The Orchard");
  std::ranges::fill(std::span(marks.chapters[0].levels).first(3), Mark::Solved);
  EXPECT_EQ(next(), "The Cellar");
}

}  // namespace
}  // namespace nudge::test
