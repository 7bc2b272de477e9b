#include <gmock/gmock.h>

#include "base/text.h"
#include "crates/crate_puzzle.h"
#include "crates/formats/board_writer.h"
#include "files/collection_files.h"
#include "support/boards.h"
#include "support/places.h"

namespace nudge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// '|' ends a line, and '%' stands for a small board.
Collection parsed(std::string_view text, const std::string& name = "file") {
  return parseCollection(replaceAll(replaceAll(text, "%", "#####|#@$.#|#####"), "|", "\n"), name);
}

std::vector<std::string> titlesIn(std::string_view text) {
  std::vector<std::string> titles;
  for (const LevelRecord& level : parsed(text).levels) {
    titles.push_back(level.setup->problem() ? "broken" : level.title);
  }
  return titles;
}

std::string problemOf(const LevelRecord& level) {
  return level.setup->problem().value_or(Problem{}).describe({});
}

void expectRefusal(std::string_view text, const char* message) {
  EXPECT_THAT([&] { parseCollection(text, "file"); },
              testing::ThrowsMessage<InputError>(HasSubstr(message)));
}

TEST(TextFormat, FindsTitlesByEveryHabit) {
  for (const char* text :
       {"; One||%||; Two||%", ";One|%|;Two|%", "One||%||Two|%|", "%|; One||%|; Two",
        "%|One||%|Two||", "%|Title: One|%|title:Two", R"("One"|%| |"Two"|%)",
        "Title: One|%||Title: Two|%", "; Set||; Author: A|;|; One||%||; Two|; Author: B|%",
        "; Set||; Remark.||%|; One||%|; Two|; Date: now",
        "One|-----|%|Title: One||%|=====|Title: Two"}) {
    EXPECT_THAT(titlesIn(text), ElementsAre("One", "Two")) << text;
  }
  EXPECT_THAT(titlesIn("Set|=====|A remark||%||%||Three|%||Four|%"),
              ElementsAre("", "", "Three", "Four"));
  EXPECT_THAT(titlesIn("%||%"), ElementsAre("", ""));
  EXPECT_THAT(titlesIn("; 1||%||; 2|'Name'||%"), ElementsAre("1", "2 'Name'"));
}

TEST(TextFormat, TakesANameForATitleWhereThereIsNoOther) {
  for (const char* text :
       {"%|Name: One||%|name=Two", "Name: One|%||Name: Two|%", "Name: One|%|Name: Two|%",
        "; 1|%|; Name: One||; 2|%|; Name: Two", "One|%|Name: Ann||%|Name: Bob|Title: Two",
        "Name: Set||Name: One|Author: A|%||Name: Two|Author: B|%"})
    EXPECT_THAT(titlesIn(text), ElementsAre("One", "Two")) << text;
  EXPECT_THAT(titlesIn("Name: One|%||%||Name: Three|%"), ElementsAre("One", "", "Three"));
}

TEST(TextFormat, JoinsANumberAndTheNameBelowIt) {
  for (const char* text :
       {"Level 1|'A'|%||Level 2|'B'|%", "Level 1|'A'|%|Level 2|'B'|%",
        "Level 1|'A'||%||Level 2|'B'||%", "Level 1|'A'|Author: X|%||Level 2|'B'|Author: Y|%",
        "Level 1|'A'|%||Level 2|'B'|A remark|%", "%|Level 1|'A'||%|Level 2|'B'"})
    EXPECT_THAT(titlesIn(text), ElementsAre("Level 1 'A'", "Level 2 'B'")) << text;
  EXPECT_THAT(titlesIn("1|Hall|%||Maze 2|\"Yard\"|%"), ElementsAre("1 Hall", "Maze 2 \"Yard\""));
}

TEST(TextFormat, PassesOverCodeFences) {
  for (const char* text : {"```|%|```", "~~~sokoban|%|~~~", "````text|%|````",
                           "> ```|> #@$.#|> ```", "```#####|#@$.#|#####```"}) {
    const Collection collection = parsed(text);
    EXPECT_THAT(titlesIn(text), ElementsAre("")) << text;
    EXPECT_EQ(collection.notes + collection.levels.at(0).notes, "") << text;
  }
  EXPECT_THAT(titlesIn("One|```|%|```||Two|```xsb|%|```"), ElementsAre("One", "Two"));
}

TEST(TextFormat, ClosesEveryHiddenComment) {
  EXPECT_THAT(
      crates::CratePuzzle().write(parsed(":: mine|:: closed ::|%"), {".sok"}).text,
      testing::StartsWith(":: Sokoban levels, file format 0.19 ::\n:: mine ::\n:: closed ::\n"));
}

TEST(TextFormat, TellsTitlesFromBoardsAndNotesFromMoves) {
  EXPECT_THAT(titlesIn("900+|%||12-3-45|%||#7 (2)|%||L|%||dud||%||#4|%"),
              ElementsAre("900+", "12-3-45", "#7 (2)", "L", "dud", "#4"));
  const LevelRecord level = parsed("%|Author: A|dull|see|########|# Note #|########").levels.at(0);
  EXPECT_TRUE(level.games.empty());
  EXPECT_THAT(level.notes, HasSubstr("dull\nsee\n########"));
}

TEST(TextFormat, ReadsTheWholeOfSok) {
  const Collection collection = parseCollection(
      ":: hidden\nSet: Mine\nAuthor: Me\nAbout it\n\nFirst\n\n2(3#)|#p-b.#|6#\nAuthor: "
      "You\nComment:\n#####\n#@$.#\nComment-End:\n"
      "\nSnapshot\nr*1\n2(lr)\nTime: 1\n\nSolution\n\nrR\n\nSecond\n> #####\n> #@$.#\n> "
      "#####\nSolution: R\n",
      "file");
  EXPECT_EQ(std::tie(collection.title, collection.author, collection.notes),
            std::tuple("Mine", "Me", "About it"));
  ASSERT_EQ(collection.levels.size(), 2);
  const LevelRecord& first = collection.levels[0];
  EXPECT_EQ(pictureOf(first.setup->rows()), "######|#@-$.#|######");
  EXPECT_EQ(std::tie(first.title, first.author, first.notes),
            std::tuple("First", "You", "#####\n#@$.#"));
  EXPECT_THAT(first.games, ElementsAre(SavedGame{"Snapshot", "r*12(lr)", "Time: 1"},
                                       SavedGame{"Solution", "rR"}));
  EXPECT_EQ(collection.levels[1].title, "Second");
  EXPECT_TRUE(replay(*collection.levels[1].setup, collection.levels[1].games.at(0).moves).solved);
}

TEST(TextFormat, ListsABrokenLevelAndReadsTheRest) {
  const auto levels =
      parsed(
          "#####|# "
          "$.#|#####||######|#@$x.#|######||######|#@$$.#|######||##?##|#@$.#|#####||600#|#@$.#||%")
          .levels;
  ASSERT_EQ(levels.size(), 6);
  EXPECT_EQ(problemOf(levels[0]), "line 1: the level has no pusher");
  EXPECT_EQ(problemOf(levels[1]), "line 6: stray character 'x' in column 4");
  EXPECT_EQ(problemOf(levels[2]), "line 9: the level has 2 crates but 1 goal");
  EXPECT_EQ(problemOf(levels[3]), "line 13: stray character '?' in column 3");
  EXPECT_EQ(problemOf(levels[4]), "line 17: the board is larger than the limit of 512x512");
  EXPECT_EQ(problemOf(levels[5]), "");
}

TEST(TextFormat, RefusesFilesBeyondTheLimits) {
  expectRefusal("hello\n", "file:1: no level was found");
  expectRefusal("#@$.#|99999999999(99999999999#|)#", "file:1: the board is larger");
  expectRefusal("#@$.#\n" + std::string(33, '(') + "#" + std::string(33, ')'),
                "file:2: groups nest deeper");
  std::string many;
  for (int i = 0; i < 300; ++i) many += "#@$.#|511(512#|)\n\n";
  expectRefusal(many, "unpack to more than the limit");
  EXPECT_EQ(parseCollection("#@$.#|511(512#|)", "file").levels[0].setup->size(), (Size{512, 512}));
}

TEST(TextFormat, TakesTheTilingFromTheNearestWord) {
  const auto tilingOf = [](std::string_view text, const std::string& name) {
    return parsed(text, name).levels.at(0).setup->tiling();
  };
  EXPECT_EQ(tilingOf("Game: Octoban||%|game = TRIOBAN", "a.hsb"), Tiling::Triangle);
  EXPECT_EQ(tilingOf("Game: Octoban||%", "a.tsb"), Tiling::Octagon);
  EXPECT_EQ(tilingOf("%", "a.TSB.txt"), Tiling::Triangle);
  EXPECT_EQ(tilingOf("%|Game: Multiban", "a.txt"), Tiling::Square);
  EXPECT_EQ(tilingOf(" # # # #|# @ $ . #| # # # #", "a.txt"), Tiling::Hex);
}

TEST(TextFormat, ReadsEveryHexagonLayoutAsOneLevel) {
  const auto identityOf = [](std::string_view text) {
    return parsed(text, "a.hsb").levels.at(0).setup->identity();
  };
  const std::string jutting = identityOf(" # # # #|# @ $ . #| # # # #");
  EXPECT_EQ(identityOf("  # # # #| # @ $ . #|  # # # #"), jutting);
  EXPECT_EQ(identityOf("   # # # # |  # @ $ . #|   # # # # "), jutting);
  EXPECT_THAT(problemOf(parsed(" # # # #|# @ $ . #|  # # # #", "a.hsb").levels[0]),
              HasSubstr("line 3: this row is out of line"));
}

TEST(TextFormat, ReadsBothSpellingsOfTags) {
  const auto colon = parsed("#.$@$.#|boxorder: 0 5|goalorder: 5").levels[0];
  const auto bare = parsed("#.$@$.#|Comment:|boxorder 99 5|goalorder 5 99|Comment-End:").levels[0];
  EXPECT_TRUE(crates::asCrates(*colon.setup).board().hasTags());
  EXPECT_EQ(crates::asCrates(*colon.setup).board(), crates::asCrates(*bare.setup).board());
}

TEST(SlcFormat, ReadsEntitiesAndRaggedRows) {
  const Collection collection = parsed(
      "<?xml version='1.0' encoding='ISO-8859-1'?>|<SokobanLevels><Title>A &amp; "
      "B</Title><Url>u</Url>|"
      "<LevelCollection Copyright='Ann'><Level Id='&#233;'><L> ####</L><L>#&#64;$.#</L><L>  "
      "</L><L>#</L><L/></Level>|"
      "<Level Id='x' Copyright='Bo'>|<L>#@$!.#</L></Level></LevelCollection></SokobanLevels>");
  EXPECT_EQ(std::tie(collection.title, collection.author, collection.notes),
            std::tuple("A & B", "Ann", "Url: u"));
  EXPECT_EQ(collection.levels[0].title, "é");
  EXPECT_EQ(pictureOf(collection.levels[0].setup->rows()), "-####|#@$.#|-----|#----");
  EXPECT_THAT(problemOf(collection.levels[1]), HasSubstr("line 5: stray character '!'"));
  expectRefusal("<?xml version='1.0'?>\n<SokobanLevels>\n<Title></Tit>", "file:3: bad XML");
}

TEST(JsonFormat, ReadsBoardsAndRefusesUnknownFields) {
  const auto level =
      parseCollection(R"({"tessellation": "Trioban", "board": "5#|#@$.#\n5#"})", "file")
          .levels.at(0);
  EXPECT_EQ(level.setup->tiling(), Tiling::Triangle);
  EXPECT_EQ(pictureOf(level.setup->rows()), "#####|#@$.#|#####");
  expectRefusal("{\"board\": \"@$.\",\n\"colour\": 1}", "file:2: unknown field \"colour\"");
  expectRefusal(R"({"board": 5})", "\"board\" must be a string");
  expectRefusal(R"({"board": "@$.", "tessellation": "Cube"})", "unknown tessellation \"Cube\"");
  expectRefusal(R"({"version": 2, "levels": []})", "version 1 of the format, not 2");
  expectRefusal("{\"board\":\n", "file:2: bad JSON");
}

void expectSameLevels(const Collection& read, const Collection& original) {
  ASSERT_EQ(read.levels.size(), original.levels.size());
  EXPECT_EQ(std::tie(read.title, read.author), std::tie(original.title, original.author));
  for (std::size_t i = 0; i < read.levels.size(); ++i) {
    const LevelRecord& a = read.levels[i];
    const LevelRecord& b = original.levels[i];
    EXPECT_EQ(std::tie(a.title, a.author), std::tie(b.title, b.author));
    EXPECT_EQ(a.setup->identity(), b.setup->identity()) << b.title;
    EXPECT_EQ(a.notes, b.notes);
    ASSERT_EQ(a.games.size(), b.games.size()) << b.title;
    for (std::size_t game = 0; game < a.games.size(); ++game) {
      EXPECT_EQ(a.games[game].notes, b.games[game].notes);
      EXPECT_EQ(replayStored(*a.setup, a.games[game].moves).score,
                replayStored(*b.setup, b.games[game].moves).score);
    }
  }
}

void expectRoundTrips(const Collection& original) {
  const bool allPlainSquares = std::ranges::all_of(original.levels, [](const LevelRecord& level) {
    return level.setup->tiling() == Tiling::Square &&
           !crates::asCrates(*level.setup).board().hasTags();
  });
  for (const WriteOptions& options : {WriteOptions{".sok"},
                                      {".sok", true},
                                      {".xsb"},
                                      {".txt"},
                                      {".hsb"},
                                      {".json"},
                                      {".json", true},
                                      {".slc"}}) {
    if (options.ending == ".slc" && !allPlainSquares) continue;
    SCOPED_TRACE(options.ending + (options.runLength ? " packed" : ""));
    const Collection read = parseCollection(crates::CratePuzzle().write(original, options).text,
                                            "file" + options.ending);
    EXPECT_EQ(read.notes, original.notes);
    expectSameLevels(read, original);
  }
}

TEST(RoundTrip, KeepsAwkwardText) {
  Collection collection{"100% <b>&\"##\"", "Zoë", "Title: not one\n#####\n#@$.#\n#####"};
  const auto setup = std::make_shared<crates::CrateSetup>(crates::parseBoard("#####|#@$.#|#####"));
  for (const char* text : {"", "dull", "####", "Author: X", "; hm", "'quoted'", "Solution", "R",
                           "Ω%s##x", "7", "boxorder", "Game: Hexoban", "Name: X", "```",
                           "Solution name: dull", "Own solution: yes"}) {
    collection.levels.push_back({text, text, text, {{text, "R", text}}, setup});
  }
  expectRoundTrips(collection);
}

TEST(RoundTrip, KeepsRandomBoardsOfEveryTiling) {
  Random random(11);
  for (const Tiling tiling : kTilings) {
    Collection collection{"Random"};
    for (int i = 0; i < 150; ++i) {
      const SolvedBoard solved = randomSolvedBoard(random, {tiling, 7, 3, 1 + i % 2});
      collection.levels.push_back({.games = {{"Solution", solved.solution}},
                                   .setup = std::make_shared<crates::CrateSetup>(solved.board)});
      const std::string printed = join(writeRows(solved.board, crates::RowStyle::Exact), "\n");
      EXPECT_EQ(crates::parseBoard(printed, tiling).rows(), solved.board.rows()) << printed;
    }
    expectRoundTrips(collection);
  }
}

TEST(RoundTrip, KeepsABrokenLevelAsItWasWritten) {
  const std::string written =
      crates::CratePuzzle().write(parsed("######|#@$x.#|######||%"), {".sok"}).text;
  EXPECT_THAT(written, HasSubstr("#@$x.#"));
}

TEST(RoundTrip, SaysWhatSlcCannotHold) {
  const Written written =
      crates::CratePuzzle().write(parsed("%|boxorder: 1|goalorder: 1||%|Game: Trioban"), {".slc"});
  EXPECT_THAT(written.losses, ElementsAre(HasSubstr("tags"), HasSubstr("left out")));
}

TEST(PublishedFiles, ListTheirLevelsAndSurviveEveryFormat) {
  SKIP_WITHOUT_CORPUS();
  int files = 0;
  for (const auto& row : readTable(inCorpus("SOURCES.tsv"))) {
    if (row[0].starts_with("ice") || row[0].starts_with("rails")) continue;
    SCOPED_TRACE(row[0]);
    const Collection collection = loadCollection(inCorpus(row[0]));
    EXPECT_EQ(std::to_string(collection.levels.size()), row[1]);
    for (const LevelRecord& level : collection.levels) ASSERT_EQ(problemOf(level), "");
    expectRoundTrips(collection);
    ++files;
  }
  EXPECT_GE(files, 32);
}

TEST(PublishedFiles, GiveTheSameTitlesInTwoEditions) {
  SKIP_WITHOUT_CORPUS();
  const Collection above = loadCollection(inCorpus("dialects/Zone_26.sok"));
  const Collection below = loadCollection(inCorpus("dialects/Zone_26.txt"));
  for (std::size_t i = 0; i < above.levels.size(); ++i) {
    // The second edition numbers the titles that occur twice.
    EXPECT_THAT(below.levels.at(i).title,
                testing::AnyOf(above.levels[i].title, above.levels[i].title + " 2"));
    EXPECT_EQ(above.levels[i].setup->identity(), below.levels.at(i).setup->identity());
  }
  EXPECT_THAT(loadCollection(inCorpus("classic/Microban.txt")).levels[153].title,
              testing::StartsWith("154 'Take"));
}

}  // namespace
}  // namespace nudge::test
