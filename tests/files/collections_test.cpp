#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/file_writing.h"
#include "base/files.h"
#include "base/resources.h"
#include "base/text.h"
#include "files/catalogue.h"
#include "library/campaign/chapters.h"
#include "library/generating.h"
#include "library/shelves/level_index.h"
#include "search/budget.h"
#include "support/places.h"

namespace nudge::test {
namespace {

constexpr std::string_view kSmallLevel = "#####\n#@$.#\n#####\n";

TEST(Folders, AreOneCollectionInNaturalOrderWithSolutionsBeside) {
  const ScratchFolder folder;
  folder.write("sé/a10.XSB", kSmallLevel);
  folder.write("sé/a10.sol", "r\r\n");
  folder.write("sé/a3.json", "{\"board\":");
  folder.write("sé/picture.png", "x");
  writeFileAtomically(folder / "sé/a2.sok.gz", "Title: Named\n\n" + std::string(kSmallLevel));

  const Collection collection = loadCollection(folder / "sé");
  EXPECT_EQ(collection.title, "sé");
  ASSERT_EQ(collection.levels.size(), 3);
  EXPECT_EQ(collection.levels[0].title, "Named");
  EXPECT_THAT(collection.levels[1].setup->problem()->cause, testing::HasSubstr("bad JSON"));
  EXPECT_EQ(collection.levels[2].title, "a10");
  EXPECT_TRUE(replay(*collection.levels[2].setup, collection.levels[2].games.at(0).moves).solved);
}

TEST(SolutionFiles, AreMatchedToLevelsByBoard) {
  const ScratchFolder folder;
  folder.write("set.sol", "  ######\n  #@ $.#\n  ######\n\nSolution\nrR\n");
  const Collection collection = loadCollection(
      folder.write("set.txt", std::string(kSmallLevel) + "\n######\n#@ $.#\n######\n"));
  EXPECT_TRUE(collection.levels[0].games.empty());
  EXPECT_EQ(collection.levels[1].games.at(0).moves, "rR");
}

TEST(Catalogue, GroupsAndCreditsInstalledLevels) {
  const ScratchFolder folder;
  for (const char* name : {"sasquatch03_0002", "sasquatch03_0001", "gri0001", "grigrspecial0001"}) {
    folder.write(fmt::format("games/cavepacker/maps/{}.sok", name), kSmallLevel);
  }
  folder.write("games/xsok/Sokoban.def",
               ";WALLS\n#  0  0 walls\n\n;LEVEL 1\n" + std::string(kSmallLevel));
  std::vector<std::string> found;
  for (const CatalogueEntry& entry : installedCollections({folder.path()})) {
    found.push_back(fmt::format("{}: {}: {}", entry.title, entry.author,
                                loadCollection(entry.address).levels.size()));
  }
  EXPECT_THAT(found, testing::ElementsAre("GRIGoRusha: Evgeny Grigoriev: 1",
                                          "GRIGoRusha Special: Evgeny Grigoriev: 1",
                                          "Sasquatch III: David W. Skinner: 2",
                                          "Sokoban (xsok): Thinking Rabbit and others: 1"));
}

TEST(Catalogue, EveryBuiltInLevelIsOfferedAndHasASolution) {
  const auto packs = builtInCollections();
  EXPECT_EQ(packs.size(), std::ranges::count_if(resources(), [](const Resource& file) {
              return file.name.starts_with("levels/") && !file.name.ends_with("/order") &&
                     file.name != "levels/bench.sok";
            }));
  EXPECT_GE(loadCollection(packs.at(0).address).levels.size(), 12);
  TwinFinder twins;
  std::map<Tiling, int> levels;
  for (const CatalogueEntry& pack : packs) {
    const Collection collection = loadCollection(pack.address);
    EXPECT_GE(collection.levels.size(), 5) << pack.title;
    for (const LevelRecord& level : collection.levels) {
      ASSERT_FALSE(level.games.empty()) << level.title;
      EXPECT_TRUE(replay(*level.setup, level.games[0].moves).solved) << level.title;
      // A few lessons of the extras are in the campaign too, and share their record with it.
      EXPECT_TRUE(isLesson(level) || twins.add(level)) << level.title;
      ++levels[level.setup->tiling()];
    }
  }
  for (const Tiling tiling : kTilings)
    EXPECT_GE(levels[tiling], tiling == Tiling::Square ? 90 : 15);
}

TEST(Catalogue, AllCavePackerSolutionsVerify) {
  SKIP_WITHOUT_CAVEPACKER();
  int solved = 0;
  for (const LevelRecord& level : loadCollection(cavePackerFolder()->string()).levels) {
    for (const SavedGame& game : level.games)
      solved += replayStored(*level.setup, game.moves).solved;
  }
  EXPECT_EQ(solved, 1011);
}

TEST(LevelIndex, SearchesByNumberAndInAnyCase) {
  const auto collection = std::make_shared<const Collection>(
      parseCollection("Ёлка 2\n@$.\n\nÉté\n@$ .\n\nThird\n@ $.\nAuthor: ЁЖ", "file"));
  const LevelSummaries summaries{
      {fingerprintOf(collection->levels[1].setup->identity()), {Score{2, 2}, Score{2, 2}}}};
  Budget unlimited;
  const LevelIndex index({.dataFolder = "/nowhere",
                          .entries = {{"file", "File"}},
                          .loaded = {{"file", collection}},
                          .readSummaries = [&] { return LevelSummaries(summaries); }},
                         unlimited);
  const auto found = [&](const LevelFilter& filter) {
    std::vector<std::size_t> levels;
    for (const LevelIndex::Hit hit : LevelIndex::search(index.shelves().at(0), filter))
      levels.push_back(hit.level);
    return levels;
  };
  EXPECT_THAT(found({"ё"}), testing::ElementsAre(0, 2));
  EXPECT_THAT(found({"éT"}), testing::ElementsAre(1));
  EXPECT_THAT(found({"2"}), testing::ElementsAre(1, 0));
  EXPECT_THAT(found({.show = LevelFilter::Show::Unsolved}), testing::ElementsAre(0, 2));
  EXPECT_THAT(found({.leastCargo = 2}), testing::IsEmpty());
  EXPECT_EQ(index.shelves().at(0).solved, 1);
}

TEST(LevelIndex, SearchesOneCopyOfACollectionAndPrefersTheOneInView) {
  const auto read = [](std::string_view text) {
    return std::make_shared<const Collection>(parseCollection(text, "file"));
  };
  Budget unlimited;
  const LevelIndex index(
      {.dataFolder = "/nowhere",
       .entries = {{"file", "Set"}, {"copy", "Set"}, {"edited", "Set"}},
       .loaded = {{"file", read("@$.")}, {"copy", read("@$.")}, {"edited", read("@$ .")}},
       .readSummaries = [] { return LevelSummaries(); }},
      unlimited);
  const auto found = [&](const LevelIndex::Shelf* inView) {
    std::vector<Address> addresses;
    for (const LevelIndex::Hit hit : index.searchAll({"set"}, inView))
      addresses.push_back(hit.shelf->entry.address);
    return addresses;
  };
  EXPECT_THAT(found(nullptr), testing::ElementsAre("file", "edited"));
  EXPECT_THAT(found(index.find("copy")), testing::ElementsAre("copy", "edited"));
}

}  // namespace
}  // namespace nudge::test
