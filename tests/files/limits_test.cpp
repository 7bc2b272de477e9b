#include "base/limits.h"

#include <gmock/gmock.h>

#include "files/collection_files.h"
#include "puzzle/replayer.h"
#include "support/places.h"

namespace nudge::test {
namespace {

std::string repeatedText(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

void expectBeyondLimit(const std::string& text, const char* message) {
  EXPECT_THAT([&] { parseCollection(text, "file"); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr(message)));
}

TEST(Limits, HoldForTheLevelsOfEveryFormat) {
  const auto beyond = [](std::string_view level) {
    return repeatedText(level, limits::kLevels + 1);
  };
  const char* const message = "more levels than the limit of 250,000";
  EXPECT_EQ(parseCollection(repeatedText("#@$.#\n\n", limits::kLevels), "file").levels.size(),
            limits::kLevels);
  expectBeyondLimit(beyond("#@$.#\n\n"), "file:500001: there are more levels");
  expectBeyondLimit("<SokobanLevels><LevelCollection>" + beyond("<Level/>") +
                        "</LevelCollection></SokobanLevels>",
                    message);
  expectBeyondLimit("[" + beyond(R"({"board": ""},)") + "{}]", message);
  expectBeyondLimit("{" + beyond(R"("a": {"cars": 0},)") + R"("b": {}})", message);
  expectBeyondLimit(beyond("1 1 red penguin\n# ----\n"), message);
}

TEST(Limits, HoldForThePartsOfAFile) {
  const auto beyond = [](std::string_view part) {
    return repeatedText(part, limits::kPartsOfFile);
  };
  expectBeyondLimit("#@$.#\n" + beyond("\n"), "more lines than the limit of 5,000,000");
  expectBeyondLimit(R"({"board": [)" + beyond("0,") + "0]}", "more JSON values");
  expectBeyondLimit("<SokobanLevels>" + beyond("<a/>") + "</SokobanLevels>", "more XML elements");
  expectBeyondLimit(repeatedText("#@$.#|511(512#|)\n\n", 70), "limit of 16 MiB");
}

TEST(Limits, HoldForAllTheGamesTogether) {
  const std::string game = "20000000(rl)rR";
  const char* const message = "the saved games unpack to more than the limit of 64 MiB";
  const LevelRecord level = parseCollection("#@ $.#\n\nSolution\n" + game, "file").levels.at(0);
  EXPECT_TRUE(Replayer(*level.setup).wins(level.games.at(0).moves));

  for (const std::string& spelling : {"\nSolution\n" + game + '\n', "Solution: " + game + '\n',
                                      game + '\n', std::string("\nSolution\n20000000(r\nl)rR\n")})
    expectBeyondLimit("#@ $.#\n" + repeatedText(spelling, 2), message);
  const std::string object = R"({"moves": ")" + game + "\"}";
  expectBeyondLimit(R"({"board": "#@ $.#", "games": [)" + object + ',' + object + "]}", message);

  const ScratchFolder folder;
  for (const char* name : {"set/a.sok", "set/b.sok"})
    folder.write(name, "#@ $.#\n\nSolution\n" + game);
  EXPECT_THAT([&] { loadCollection(folder / "set"); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr(message)));
  folder.write("twice.sol", "#@ $.#\n\nSolution\n" + game);
  EXPECT_THAT(loadCollection(folder.write("twice.xsb", "#@ $.#\n\n#@ $.#\n")).warnings,
              testing::ElementsAre(testing::HasSubstr(message)));
}

TEST(Limits, AHintRejoinsAStoredGameThatGoesInCircles) {
  const auto setup =
      parseCollection("#######\n#     #\n# @$ .#\n#######", "file").levels.at(0).setup;
  const auto game = setup->start(PlayMode::Forward);
  const Moves circles = game->notation().read("200000(RurrdLulld)RR").moves;
  EXPECT_EQ(game->notation().write(game->advisor().rejoin(*game, circles).value()), "RR");
}

}  // namespace
}  // namespace nudge::test
