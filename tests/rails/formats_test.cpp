#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "files/collection_writing.h"
#include "files/level_saving.h"
#include "files/puzzles.h"
#include "rails/game/rail_setup.h"
#include "support/program.h"
#include "support/rail_levels.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kRailLevel = R"({"board": [[1, 0, 3]],
  "mods": [[10, 0, 0]], "mod_nums": [[0, 0, 0]],
  "cars": [{"pos": [0, 0], "direction": "RIGHT", "num": 0, "type": "NORMAL"}],
  "tracks": 1, "semaphores": 0})";

std::string railsWithOneChanged(std::string_view from, std::string_view to) {
  return fmt::format("{{\"bad\": {},\n\"good\": {}}}", replaceAll(kRailLevel, from, to),
                     kRailLevel);
}

TEST(RailFiles, NameAMalformedLevelWithItsLineAndCauseAndLoadTheRest) {
  const std::vector<std::array<std::string_view, 3>> cases{
      {"[1, 0, 3]", "[1, 25, 3]", "1: level \"bad\": unknown tile code 25 (row 0, column 1)"},
      {"[1, 0, 3]", "[1, 0, 3], [0]", "row 1 of \"board\" is not as long"},
      {"[10, 0, 0]", "[10, 0]", R"(2: level "bad": "mods" is not the size)"},
      {"[10, 0, 0]", "[7, 0, 0]", "only a junction can flip"},
      {"[10, 0, 0]", "[10, 3, 0]", "off the rails"},
      {"[10, 0, 0]", "[11, 0, 0]", "a car that does not exist"},
      {"[1, 0, 3]", "[1, 17, 3]", "a mouth and a pair number"},
      {"[1, 0, 3]", "[1, 3, 3]", "more than one passenger engine"},
      {"[1, 0, 3]", "[1, 0, 21]", "passenger cars have no engine"},
      {"[0, 0],", "[0, 5],", "off the grid"},
      {"RIGHT", "EAST", R"(3: level "bad": unknown direction "EAST")"},
      {"\"num\": 0", "\"num\": 1", "a gap or a repeat"},
      {"NORMAL", "DECOY", "no numbered car"},
      {"\"tracks\": 1", "\"tracks\": -1", R"(4: level "bad": "tracks" cannot be negative)"},
      {"\"tracks\": 1", "\"tracks\": 1e99", "whole numbers"}};
  for (const auto& [from, to, cause] : cases) {
    const Collection read = parseCollection(railsWithOneChanged(from, to), "a.json");
    EXPECT_THAT(read.levels.at(0).setup->problem().value().describe("a.json"), HasSubstr(cause));
    EXPECT_FALSE(read.levels.at(1).setup->problem());
    const Collection again = parseCollection(writeCollection(read, "b.json").text, "b.json");
    EXPECT_EQ(again.levels.at(0).setup->problem().value().cause,
              read.levels[0].setup->problem()->cause);
  }
}

TEST(RailFiles, AreReadHoweverTheyWereSavedAndKeepRepeatedNames) {
  const ScratchFolder folder;
  const std::string text = replaceAll(railsWithOneChanged("1,", "1.0,"), "bad", "good");
  const Collection read =
      loadCollection(folder.write("a.txt", "\xEF\xBB\xBF" + replaceAll(text, "\n", " \r\n")));
  const Collection again = parseCollection(writeCollection(read, "b.json").text, "b.json");
  ASSERT_EQ(again.levels.size(), 2);
  EXPECT_EQ(again.levels[1].title, "good");
  EXPECT_EQ(again.levels[0].setup->identity(), again.levels[1].setup->identity());
  EXPECT_EQ(loadCollection(folder.write("one.json", kRailLevel)).levels.at(0).title, "one");
}

TEST(RailFiles, InFormatAHaveAnEngineAtEitherEndOfAStraight) {
  const Collection read = parseCollection(
      R"({"grid": [[6, 0, 6, 0, 6]], "destination": [2, 0], "trains": [
          {"x": 4, "y": 0, "direction": 3, "order": 1}]})",
      "a");
  const Collection converted = parseCollection(writeCollection(read, "b.json").text, "b.json");
  EXPECT_TRUE(replay(*converted.levels[0].setup, "3,0=1").solved);
}

TEST(RailFiles, KeepAStoredGameThatIsNestedTooDeeplyAsText) {
  Collection collection = parseCollection(kRailLevel, "a");
  collection.levels[0].games.push_back(
      {"Deep", replaceAll(std::string(200'000, 'x'), "x", "{\"a\":")});
  const Collection again = parseCollection(writeCollection(collection, "b.json").text, "b");
  EXPECT_TRUE(again.levels[0].games == collection.levels[0].games);
}

TEST(RailFiles, TellLevelsWithTheSameTrackApartWhenOneIsReplaced) {
  const ScratchFolder folder;
  const std::string file =
      folder.write("a.json", railsWithOneChanged("\"tracks\": 1", "\"tracks\": 2"));
  const LevelRecord second = loadCollection(file).levels[1];
  EXPECT_EQ(saveLevel(second, {file, {}, 0, exactTextOf(second.setup)}).origin.index, 1);
}

TEST(RailEditing, TakesACarsStopsAwayWithIt) {
  const auto tools = puzzleFor(kRailLevel).traits().editTools;
  const auto edited = std::ranges::find(tools, "No car", &EditTool::label)
                          ->apply(rails::RailSetup(railBoard("1 1 1:6/0 1:6/1 3", "1,0rP 0,0rP")),
                                  {.cell = {1, 0}});
  EXPECT_EQ(edited->identity(), rails::RailSetup(railBoard("1 1 1 1:6/0 3", "0,0rP")).identity());
}

TEST(RailCommands, SolveFromAnyLayoutAndCountAllItsPieces) {
  const ScratchFolder folder;
  const auto setup = std::make_shared<rails::RailSetup>(railBoard("1 0 0 0 3", "0,0rP", 3, 1));
  const std::string file = folder.write("a.json", exactTextOf(setup));
  for (const char* moves : {"1,0=1 2,0=1", "1,0=1 1,0=S", "1,0=1 1,0=S 1,0=0"})
    EXPECT_EQ(runNudge({"solve", file, "--after", moves, "--json"}).lines().at(0)["moves"], 3)
        << moves;
  EXPECT_EQ(runNudge({"solve", file, "--after", "1,0=S"}).exit, cli::Exit::BadInput);
}

TEST(RailCommands, GenerateSolveAndVerifyInTheFormOfTheContract) {
  const ScratchFolder folder;
  const std::string file = folder / "made.json";
  ASSERT_EQ(runNudge({"generate", "rails", "--seed", "4", "--count", "2", "-o", file}).exit,
            cli::Exit::Yes);
  EXPECT_EQ(runNudge({"verify", file}).exit, cli::Exit::Yes);
  const Json solved =
      runNudge({"solve", file, "--level", "2", "--optimal", "--json"}).lines().at(0);
  const Json listed = runNudge({"list", file, "--level", "2", "--json"}).lines().at(0);
  EXPECT_EQ(solved["solution"]["board"].size(), listed["height"]);
  EXPECT_EQ(solved["moves"],
            Json::parse(bytesOf(file))[listed["title"].get<std::string>()]["tracks"]);
  EXPECT_EQ(
      runNudge({"verify", file, "--level", "2", "--solution", solved["solution"].dump()}).exit,
      cli::Exit::Yes);
  EXPECT_EQ(runNudge({"verify", file, "--solution", "{"}).exit, cli::Exit::BadInput);
}

}  // namespace
}  // namespace nudge::test
