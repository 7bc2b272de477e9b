#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.h"

namespace nudge::test {
namespace {

using cli::Exit;
using testing::HasSubstr;

class CommandsTest : public testing::Test {
 protected:
  Outcome run(const std::string& command, std::vector<std::string> options) const {
    options.insert(options.begin(), {command, file, "--json"});
    return runNudge(options);
  }

  ScratchFolder folder;
  std::string file = folder.write(
      "set.sok",
      "Author: Ann\n\nRoom\n######\n#@   #\n# $  #\n#  . #\n######\n\nSolution\ndRurD\n\n"
      "Snapshot\ndR\n\nBroken\n#####\n# $.#\n#####\n");
};

TEST_F(CommandsTest, ListsEveryLevelWithItsProblem) {
  const Outcome outcome = run("list", {});
  EXPECT_EQ(outcome.exit, Exit::Yes);
  EXPECT_EQ(outcome.lines().at(0),
            Json::parse(R"({"level": 1, "title": "Room", "author": "Ann", "puzzle": "crates",
    "tiling": "square", "width": 6, "height": 5, "board": ["######", "#@   #", "# $  #", "#  . #", "######"],
    "playable": true, "problem": null, "solutions": 1})"));
  EXPECT_EQ(outcome.lines().at(1)["problem"], file + ":17: the level has no pusher");
}

TEST_F(CommandsTest, WalksAndPushes) {
  EXPECT_EQ(run("walk", {"--to", "4,1"}).lines().at(0)["solution"], "rrr");
  const Json push =
      run("push", {"--from", "3,2", "--to", "3,3", "--after", "dr", "--repeat", "3", "--tree"})
          .lines()
          .at(0);
  EXPECT_EQ(push["solution"], "urD");
  EXPECT_EQ(push["moves"], 3);
  EXPECT_EQ(push["pushes"], 1);
  EXPECT_GT(push["seconds"], 0);
  EXPECT_EQ(push["tree"][0]["parts"][0]["label"], "Walk 2 steps to 3,1");
}

TEST_F(CommandsTest, SaysNoWithAReason) {
  const Outcome outcome = run("walk", {"--to", "0,0"});
  EXPECT_EQ(outcome.exit, Exit::No);
  EXPECT_EQ(outcome.lines().at(0)["found"], false);
  EXPECT_EQ(outcome.lines().at(0)["reason"], "That is a wall");
}

TEST_F(CommandsTest, VerifiesGivenAndStoredSolutions) {
  EXPECT_EQ(run("verify", {}).exit, Exit::Yes);
  EXPECT_EQ(run("verify", {"--solution-file", folder.write("moves", "dr\r\nurd\r\n")}).exit,
            Exit::Yes);
  EXPECT_EQ(run("verify", {"--solution-file", file}).exit, Exit::Yes);
  EXPECT_EQ(run("verify", {"--solution", "d"}).exit, Exit::No);
  const Json illegal = run("verify", {"--solution", "dRRR"}).lines().at(0);
  EXPECT_EQ(illegal["legal"], false);
  EXPECT_EQ(illegal["error"], "move 4 ('R'): The crate is against a wall");
}

TEST_F(CommandsTest, SolvesOptimisesAndFindsTheLosingMove) {
  const Json solved = run("solve", {"--level", "1", "--optimal", "--threads", "1"}).lines().at(0);
  EXPECT_EQ(solved["status"], "solved");
  EXPECT_EQ(solved["pushes"], 2);
  EXPECT_EQ(solved["optimal"], true);
  const Outcome lost = run("solve", {"--level", "1", "--after", "dRR"});
  EXPECT_EQ(lost.exit, Exit::No);
  EXPECT_EQ(lost.lines().at(0)["status"], "unsolvable");
  EXPECT_EQ(run("verify", {"--solution", "dRRu"}).lines().at(0)["deadlock_at"], 3);
  EXPECT_EQ(run("optimize", {"--solution-file", folder.write("long", "rlrldRurD")})
                .lines()
                .at(0)["moves"],
            5);
  EXPECT_EQ(run("optimize", {"--solution-file", folder.write("unfinished", "dR")}).exit, Exit::No);
}

TEST_F(CommandsTest, ProvesTheFewestOfWhatIsPreferred) {
  const auto proofWith = [&](std::vector<std::string> options) {
    options.insert(options.end(), {"--level", "1", "--optimal"});
    const Json line = run("solve", options).lines().at(0);
    return std::pair<bool, int>(line["optimal"], line["lower_bound"]);
  };
  EXPECT_EQ(proofWith({}), std::pair(true, 2));
  EXPECT_EQ(proofWith({"--prefer", "moves"}), std::pair(true, 5));
  EXPECT_EQ(run("solve", {"--prefer", "moves"}).exit, Exit::BadInput);
}

TEST_F(CommandsTest, ShortensOnlyTheStretchThatIsNamed) {
  const std::string moves = folder.write("long", "rlrldRurlrD");
  const auto shorten = [&](const std::string& stretch) {
    return run("optimize",
               {"--solution-file", moves, "--moves", stretch, "--threads", "1", "--memory", "8"});
  };
  EXPECT_EQ(shorten("3-5").lines().at(0)["solution"], "rldRurlrD");
  EXPECT_EQ(shorten("7-99").lines().at(0)["solution"], "rlrldRurD");
  EXPECT_THAT(shorten("12-13").errors, testing::HasSubstr("ends after 11 moves"));
  EXPECT_EQ(shorten("5-3").exit, Exit::BadInput);
}

TEST_F(CommandsTest, NamesTheLimitThatEndedAShortening) {
  // No machine proves the fewest moves for so many crates in an open room.
  std::string board = "##############\n#@           #\n";
  std::string moves;
  for (int row = 0; row < 20; ++row) {
    board += "# $        . #\n";
    moves += "dRRRRRRRRRlllllllll";
  }
  const Outcome outcome =
      runNudge({"optimize", folder.write("room.xsb", board + "##############\n"), "--solution-file",
                folder.write("rows", moves.substr(0, moves.size() - 9)), "--time-limit", "0.05"});
  EXPECT_THAT(outcome.out, testing::HasSubstr("the best within --time-limit"));
}

TEST_F(CommandsTest, RendersAtTheSizeAskedFor) {
  ASSERT_EQ(run("render", {"-o", folder / "a.png", "--size", "300x200"}).exit, Exit::Yes);
  ASSERT_EQ(run("render", {"-o", folder / "b.png", "--size", "300x200", "--after", "dR"}).exit,
            Exit::Yes);
  EXPECT_EQ(bytesOf(folder / "a.png").substr(12, 12), std::string("IHDR\0\0\1\x2C\0\0\0\xC8", 12));
  EXPECT_NE(bytesOf(folder / "a.png"), bytesOf(folder / "b.png"));
}

TEST_F(CommandsTest, ConvertsAndSaysWhatIsLost) {
  EXPECT_EQ(run("convert", {folder / "out.JSON"}).errors, "");
  EXPECT_EQ(runNudge({"verify", folder / "out.JSON"}).exit, Exit::Yes);
  EXPECT_EQ(run("convert", {folder / "out.slc"}).errors, "");
  EXPECT_EQ(runNudge({"verify", folder / "out.slc"}).exit, Exit::Yes);
  EXPECT_THAT(run("convert", {folder / "rle.slc", "--rle"}).errors, HasSubstr("no run-length"));
}

TEST_F(CommandsTest, TransformsBoardsWithTheirSolutions) {
  const std::string out = folder / "out.sok";
  ASSERT_EQ(run("convert", {out, "--rotate", "-1", "--mirror", "left-right", "--enclose",
                            "--normalize", "--trim"})
                .exit,
            Exit::Yes);
  EXPECT_EQ(runNudge({"list", out, "--json"}).lines().at(0)["board"],
            Json({"#####", "#   #", "#.  #", "# $ #", "#  @#", "#####"}));
  EXPECT_EQ(runNudge({"verify", out}).exit, Exit::Yes);
}

TEST_F(CommandsTest, NamesBadInputAndPrintsNothingElse) {
  const std::vector<std::pair<Outcome, std::string>> cases{
      {runNudge({"list", folder / "none.sok"}), "none.sok: cannot open the file"},
      {runNudge({"list", folder.write("blob", std::string("\x89PNG\r\n\0\0", 8))}),
       "blob:2: this is not a text file"},
      {run("walk", {"--to", "1,1", "--level", "2"}), "set.sok:17: the level has no pusher"},
      {run("walk", {"--to", "1,1", "--level", "3"}), "there is no level 3"},
      {run("walk", {"--to", "9,1"}), "9,1 is outside the 6x5 board"},
      {run("walk", {"--to", "nine"}), "expected X,Y"},
      {run("walk", {"--to", "1,1", "--after", "u"}), "--after: move 1"},
      {run("push", {"--from", "1,2", "--to", "1,3"}), "there is no crate at 1,2"},
      {run("verify", {"--solution", "xyz"}), "'x' is not a move"},
      {run("convert", {folder / "out.doc"}), "cannot write '.doc' files"},
      {run("convert", {folder / "out.sok", "--mirror", "horizontal"}),
       "use left-right or top-bottom"},
      {run("convert", {folder / "out.sok", "--mirror", "vertical"}),
       "use left-right or top-bottom"},
      {run("render", {"-o", folder / "none/a.png"}), "a.png: cannot write"},
  };
  for (const auto& [outcome, message] : cases) {
    EXPECT_EQ(outcome.exit, Exit::BadInput) << message;
    EXPECT_THAT(outcome.errors, HasSubstr(message));
    EXPECT_EQ(outcome.out, "");
  }
}

TEST(Commands, ExplainThemselves) {
  EXPECT_THAT(runNudge({"--help"}).out, HasSubstr("verify"));
  EXPECT_THAT(runNudge({"--version"}).out, testing::StartsWith("nudge "));
}

}  // namespace
}  // namespace nudge::test
