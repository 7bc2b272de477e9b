#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/resources.h"
#include "base/text.h"
#include "files/catalogue.h"
#include "library/campaign/marks.h"
#include "library/generating.h"
#include "support/campaign_levels.h"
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
    EXPECT_EQ(line["teaches"], Json(taughtBy(level)));
    beyondLessons[line["puzzle"]] += line["lesson"] == true ? 0 : 1;
  }
  EXPECT_GE(beyondLessons["crates"], 70);
  EXPECT_GE(beyondLessons["ice"], 35);
  EXPECT_GE(beyondLessons["rails"], 35);
}

TEST(Campaign, TakesThePuzzlesInTurnAndGivesEachChapterItsOwnLookAndLevels) {
  std::set<std::pair<std::string, std::uint32_t>> parts;
  TwinFinder twins;
  for (std::size_t number = 0; number < chapters().size(); ++number) {
    const Chapter& chapter = chapters()[number];
    SCOPED_TRACE(chapter.title());
    EXPECT_EQ(chapter.puzzle(), (std::array{"crates", "ice", "rails"})[number % 3]);
    const Scenery& scenery = chapter.scenery;
    std::vector<std::string> arts = scenery.props;
    arts.push_back(chapter.picture());
    for (const Scenery::Part& part :
         {scenery.ground, scenery.floor, scenery.walls, scenery.goals}) {
      EXPECT_TRUE(parts.emplace(part.art, part.colour).second) << part.art;
      arts.push_back(part.art);
    }
    EXPECT_GE(scenery.props.size(), 4);
    for (const std::string& art : arts)
      EXPECT_THAT(resource("assets/" + art + ".svg"), testing::HasSubstr("<svg"));
    EXPECT_NE(chapter.idea(), "");
    EXPECT_NE(chapter.epilogue(), "");
    for (const LevelRecord& level : chapter.collection->levels)
      EXPECT_TRUE(twins.add(level)) << level.title;
  }
}

TEST(Campaign, GivesEachLevelAClueAndEachPuzzleASurpriseOfItsOwn) {
  constexpr std::size_t kLongestClueOnACard = 84;
  std::set<std::string_view> said;
  for (const char* puzzle : {"crates", "ice", "rails"}) {
    for (const LevelRecord* level : levelsOf(puzzle)) {
      const std::string_view clue = noteOf(*level, "Clue").value_or("");
      EXPECT_TRUE(!clue.empty() && said.insert(clue).second) << level->title;
      EXPECT_LE(clue.size(), kLongestClueOnACard) << level->title;
    }
    for (const LevelRecord* level : puzzlesOf(puzzle))
      EXPECT_TRUE(said.insert(noteOf(*level, "Surprise").value()).second) << level->title;
  }
}

TEST(Campaign, TeachesWalkingAndKnownMovesEarlyAndEveryVariantSomewhere) {
  const Levels levels = levelsOf("crates");
  const auto placeOf = [&](std::string_view lesson) {
    return std::ranges::find_if(levels,
                                [&](const LevelRecord* level) {
                                  return std::ranges::count(taughtBy(*level), lesson) > 0;
                                }) -
           levels.begin();
  };
  EXPECT_LT(placeOf("walking"), 2);
  EXPECT_LT(placeOf("known-moves"), 10);
  for (const char* variant : {"hexagons", "triangles", "octagons", "tags", "pushers", "reverse"})
    EXPECT_LT(placeOf(variant), std::ssize(levels)) << variant;
}

// Players have progress on these, and scripts name them by file and number.
TEST(Extras, KeepEveryLevelOfTheFirstReleaseInItsPlace) {
  constexpr std::string_view kFiles =
      "lessons.sok ice-lessons.txt rail-lessons.json yard.sok assistance.sok warehouse.sok "
      "dungeons.sok docks.sok hexagons.sok honeycomb.sok triangles.sok prisms.sok octagons.sok "
      "mosaics.sok pushers.sok tags.sok reverse.sok ice-floes.txt rail-lines.json";
  Fingerprint all = Fingerprint::OfNothing;
  for (const std::string_view file : words(kFiles)) {
    const Address address = std::string(kBuiltInPrefix).append(file);
    for (const LevelRecord& level : loadCollection(address).levels)
      all = fingerprintOf(address + level.setup->identity(), all);
  }
  EXPECT_EQ(static_cast<std::uint64_t>(all), 14'915'788'962'139'886'549U);
}

// Progress is stored under a level's identity. The sample has a fingerprint of each.
TEST(Extras, HaveEveryLevelThatHasLeftTheCampaignOfTheSecondRelease) {
  std::set<std::string> offered;
  for (const CatalogueEntry& entry : builtInCollections()) {
    for (const LevelRecord& level : loadCollection(entry.address).levels)
      offered.insert(fmt::format(
          "{:016x}", static_cast<std::uint64_t>(fingerprintOf(level.setup->identity()))));
  }
  const std::string sample = bytesOf(inSourceTree("tests/samples/campaign-0.2.fingerprints"));
  EXPECT_EQ(words(sample).size(), 243);
  for (const std::string_view level : words(sample))
    EXPECT_TRUE(offered.contains(std::string(level))) << level;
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
  for (const std::size_t lesson : {0, 1, 2, 6}) marks.chapters[0].levels[lesson] = Mark::Solved;
  EXPECT_EQ(next(), "The Cellar");
}

}  // namespace
}  // namespace nudge::test
