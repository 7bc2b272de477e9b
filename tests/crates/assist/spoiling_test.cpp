#include <gmock/gmock.h>

#include "files/catalogue.h"
#include "files/collection_files.h"
#include "support/blind_tapper.h"
#include "support/places.h"
#include "support/poker.h"

namespace nudge::test {
namespace {

std::vector<std::size_t> levelsWonBlindly(const Collection& collection, Assistance assistance,
                                          int mostRequests) {
  std::vector<std::size_t> won;
  for (std::size_t index = 0; index < collection.levels.size(); ++index) {
    if (blindTapperWins(*collection.levels[index].setup, assistance, mostRequests))
      won.push_back(index + 1);
  }
  return won;
}

void expectTheDefaultToSpoilNoMore(const Collection& collection) {
  for (const int mostRequests : {60, 300}) {
    EXPECT_THAT(
        levelsWonBlindly(collection, kDefaultAssistance, mostRequests),
        testing::IsSubsetOf(levelsWonBlindly(collection, Assistance::OnePiece, mostRequests)))
        << collection.title << " in " << mostRequests;
  }
}

TEST(TheBlindTapper, WinsNoMoreOfOurLevelsByDefaultThanWithOneCrate) {
  for (const char* name : {"yard", "warehouse", "docks", "lessons", "assistance", "dungeons",
                           "honeycomb", "prisms", "mosaics", "tags", "pushers"})
    expectTheDefaultToSpoilNoMore(loadCatalogued("nudge:" + std::string(name) + ".sok", {}));
}

TEST(TheBlindTapper, WinsNoMoreOfMicrobanByDefaultThanWithOneCrate) {
  SKIP_WITHOUT_CORPUS();
  for (const char* name :
       {"Microban.txt", "Microban_II.txt", "Microban_III.txt", "Microban_IV.txt"})
    expectTheDefaultToSpoilNoMore(loadCollection(inCorpus(std::string("classic/") + name)));
}

TEST(TheBlindTapper, WinsMuchOfTheYardWithClearTheWay) {
  const Collection yard = loadCatalogued("nudge:yard.sok", {});
  EXPECT_THAT(levelsWonBlindly(yard, Assistance::OnePiece, 60), testing::IsEmpty());
  EXPECT_GT(levelsWonBlindly(yard, Assistance::ClearTheWay, 60).size(), yard.levels.size() / 2);
}

// The campaign's levels are too hard for the poker to tell one setting from another.
std::vector<std::string> levelsPokedOut(const Poker& poker, std::uint32_t seed) {
  std::vector<std::string> won;
  for (const LevelRecord& level : loadCollection("nudge:small-rooms.sok").levels) {
    if (poker.wins(*level.setup, seed)) won.push_back(level.title);
  }
  return won;
}

TEST(ThePoker, WinsNoMoreByDefaultThanByTakingBackWhatIsPlainlyLost) {
  for (const std::uint32_t seed : {1, 2, 3}) {
    EXPECT_THAT(levelsPokedOut({}, seed),
                testing::IsSubsetOf(levelsPokedOut(Poker::takingBackPlainLosses(), seed)))
        << "seed " << seed;
  }
}

TEST(ThePoker, WinsFarMoreWhenItIsToldEverything) {
  EXPECT_GT(levelsPokedOut(Poker::toldEverything(), 1).size(), 2 * levelsPokedOut({}, 1).size());
}

}  // namespace
}  // namespace nudge::test
