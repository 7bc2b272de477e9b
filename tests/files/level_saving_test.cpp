#include "files/level_saving.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "base/encoding.h"
#include "base/files.h"
#include "base/text.h"
#include "files/collection_writing.h"
#include "files/level_files.h"
#include "files/puzzles.h"
#include "support/boards.h"
#include "support/places.h"
#include "system/converter.h"

namespace nudge::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

// Level `index` of the file, changed and saved as an editor would.
template <class Change>
void saveChanged(const std::string& file, std::size_t index, Change change, const ReadAs& as = {}) {
  LevelRecord level = loadCollection(file, as).levels.at(index);
  const LevelOrigin origin{file, as, index, exactTextOf(level.setup)};
  change(level);
  saveLevel(level, origin);
}

void rotate(LevelRecord& level) {
  level = puzzleOf(*level.setup).transform(level, {Transform::Kind::Rotate});
}

void useTool(LevelRecord& level, std::string_view label, Point cell) {
  const auto tools = puzzleOf(*level.setup).traits().editTools;
  level.setup =
      std::ranges::find(tools, label, &EditTool::label)->apply(*level.setup, {.cell = cell});
}

// '|' ends a line.
template <class Change>
std::string afterChange(const char* name, std::string_view text, std::size_t index, Change change) {
  const ScratchFolder folder;
  const std::string file = folder.write(name, replaceAll(text, "|", "\n"));
  saveChanged(file, index, change);
  return replaceAll(bytesOf(file), "\n", "|");
}

TEST(SavingALevel, ChangesOnlyItsOwnLinesOfText) {
  const auto edit = [](LevelRecord& level) {
    level = puzzleOf(*level.setup).transform(level, {Transform::Kind::MirrorLeftToRight});
    level.title = "New";
    level.author = "Me";
  };
  EXPECT_EQ(
      afterChange("a.txt", ";  Old  |\t#####|:: x|\t#@$.#|\t#####|Odd:1|Solution (1): R||;B|#@$.#",
                  0, edit),
      ";  New  |\t#####|:: x|\t#.$@#|\t#####|Author: Me|Odd:1|Solution (1): L||;B|#@$.#");
  EXPECT_EQ(afterChange("a.txt", "#@-$.#|One|||#@--$.#|Two", 1, edit),
            "#@-$.#|One|||#.$--@#|New|Author: Me");
  EXPECT_EQ(afterChange("a.txt", "One|#@$.#|Two|#@ $.#|", 0, edit),
            "New|#.$@#|Author: Me||Two|#@ $.#|");
}

TEST(SavingALevel, KeepsTheElementsAndCommentsOfXml) {
  const std::string before = bytesOf(reportFile("extra-elements.slc"));
  const std::string after = afterChange("a.slc", before, 0, [](LevelRecord& level) {
    rotate(level);
    level.title = "<\"&>";
  });
  EXPECT_EQ(
      replaceAll(after, "|", "\n"),
      replaceAll(
          before,
          R"("1" Width="6" Height="3" Difficulty="hard"><L>######</L><L>#@$ .#</L><L>######</L><Solution>RR<)",
          R"("&lt;&quot;&amp;>" Width="3" Height="6" Difficulty="hard"><L>###</L><L>#@#</L><L>#$#</L><L># #</L><L>#.#</L><L>###</L><Solution>DD<)"));
}

TEST(SavingALevel, KeepsTheCommentsOfIceAndTheFieldsOfRails) {
  const ScratchFolder folder;
  const std::string rink = bytesOf(reportFile("ice-comment.txt"));
  const std::string ice = folder.write("a.txt", rink);
  saveChanged(ice, 0, [](LevelRecord& level) { useTool(level, "Water", {1, 0}); });
  EXPECT_EQ(bytesOf(ice), ".~" + rink.substr(2));

  const std::string line =
      R"({"one": {"board": [ [1, 0, 3] ], "cars": [], "mood": 1.50, "tracks": 1, "metadata": {"by": "A"}}})";
  EXPECT_EQ(afterChange("a.json", line, 0,
                        [](LevelRecord& level) {
                          level.title = "two";
                          level.author = "B";
                        }),
            replaceAll(replaceAll(line, "one", "two"), "\"A\"",
                       R"("A","nudge_version": 1,"author": "B")"));
}

TEST(SavingALevel, DoesNotCopyInWhatCameFromBesideTheFile) {
  const ScratchFolder folder;
  const std::string file = folder.write("set/a.xsb", "Author: Ann\n\n#@$.#\n");
  folder.write("set/a.sol", "R");
  const LevelRecord level = loadCollection(folder / "set").levels.at(0);
  saveLevel(level, {file, {}, 0, exactTextOf(level.setup)});
  EXPECT_EQ(bytesOf(file), "Author: Ann\n\n#@$.#\n");
}

TEST(SavingALevel, RefusesWhatTheFileCannotHold) {
  const auto expectRefusal = [](const char* name, const LevelRecord& level, const char* cause) {
    const ScratchFolder folder;
    const std::string file = folder.write(name, bytesOf(reportFile(name)));
    EXPECT_THAT([&] { saveLevel(level, {file}); },
                testing::ThrowsMessage<InputError>(HasSubstr(cause)));
    EXPECT_EQ(bytesOf(file), bytesOf(reportFile(name)));
  };
  const auto levelOf = [](const char* text) { return parseCollection(text, "text").levels.at(0); };
  expectRefusal("declared-1251.slc", levelOf("倉庫\n#@$.#"), "windows-1251, has no '倉'");
  expectRefusal("diamond.slc", levelOf("#@$.#\nGame: Trioban"), "only square levels");
  expectRefusal("ice-comment.txt", levelOf("#@$.#"), "this file is for ice");
  expectRefusal("pack.zip", levelOf("#@$.#"), "archive");
  expectRefusal("three.sok", {.setup = puzzles()[0]->blank(Tiling::Square)}, "too bare");
}

// What is left of each text once the start and the end that they share are taken off.
std::pair<std::string_view, std::string_view> difference(std::string_view a, std::string_view b) {
  const auto start = std::ranges::mismatch(a, b).in1 - a.begin();
  a.remove_prefix(start);
  b.remove_prefix(start);
  const auto end = std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
  return {a.substr(0, a.size() - end), b.substr(0, b.size() - end)};
}

// Saves into a copy of a file, and checks the bytes with no help from the code that wrote them.
class SavingProperty {
 public:
  SavingProperty(const fs::path& original, const std::string& bytes, std::string encoding)
      : file_(folder_.write(original.filename().string(), bytes)),
        bytes_(bytes),
        as_{.encoding = std::move(encoding)},
        before_(loadCollection(file_, as_)) {}

  void check(Random& random) {
    const std::size_t count = before_.levels.size();
    for (const std::size_t index : std::set<std::size_t>{0, random() % count, count - 1}) {
      SCOPED_TRACE(index + 1);
      if (before_.levels[index].setup->problem()) continue;
      restore();
      saveChanged(
          file_, index, [](const LevelRecord&) {}, as_);
      EXPECT_TRUE(readFile(file_).bytes == bytes_);
      checkChange(index);
    }
    checkAppending(before_.levels[random() % count]);
  }

 private:
  void restore() const { folder_.write(fs::path(file_).filename().string(), bytes_); }

  void expectOthersUnchanged(const Collection& after, std::size_t except) const {
    EXPECT_EQ(std::tie(after.title, after.author, after.notes, after.hiddenComments, after.unread),
              std::tie(before_.title, before_.author, before_.notes, before_.hiddenComments,
                       before_.unread));
    for (std::size_t i = 0; i < before_.levels.size(); ++i) {
      const LevelRecord& a = after.levels.at(i);
      const LevelRecord& b = before_.levels[i];
      ASSERT_EQ(a.notes, b.notes);
      ASSERT_TRUE(i == except || (a.author == b.author && a.games == b.games &&
                                  a.setup->rows() == b.setup->rows()));
    }
  }

  static void changeBoard(LevelRecord& level) {
    if (puzzleOf(*level.setup).traits().hasMargins) return rotate(level);
    const std::string old = exactTextOf(level.setup);
    for (const Point p : pointsOf(level.setup->size())) {
      const bool isIce = level.setup->puzzleName() == "ice";
      LevelRecord changed = level;
      useTool(changed, isIce ? "Dust" : "Tree", p);
      if (changed.setup->problem() || exactTextOf(changed.setup) == old) continue;
      level = changed;
      return;
    }
  }

  void checkChange(std::size_t index) const {
    LevelRecord wanted;
    saveChanged(
        file_, index,
        [&](LevelRecord& level) {
          changeBoard(level);
          level.title = "A <new> & 100% name";
          level.author = "Somebody";
          level.games.push_back({"Solution", "rRRlluudd"});
          wanted = level;
        },
        as_);
    const Collection after = loadCollection(file_, as_);
    ASSERT_EQ(after.levels.size(), before_.levels.size());
    const LevelRecord& saved = after.levels[index];
    EXPECT_EQ(std::tie(saved.title, saved.author), std::tie(wanted.title, wanted.author));
    EXPECT_EQ(saved.setup->identity(), wanted.setup->identity());
    EXPECT_EQ(saved.games.size(), wanted.games.size());
    expectOthersUnchanged(after, index);

    // The bytes that differ are one stretch, which reaches no other level's board.
    const std::string bytes = readFile(file_).bytes;
    const std::string_view old = difference(bytes_, bytes).first;
    const auto lineOf = [&](std::string_view place) {
      return lineAt(EncodedText(bytes_.substr(0, offsetIn(bytes_, place)), as_.encoding).text(),
                    SIZE_MAX);
    };
    EXPECT_LE(lineOf(endOf(old)) - lineOf(old), linesOfLevel(index));
    if (!contains(replaceAll(bytes_, "\r\n", ""), '\n')) {
      EXPECT_FALSE(contains(replaceAll(bytes, "\r\n", ""), '\n'));
    }
  }

  // Generous, but far less than a file: as JSON, a level may have a line for each number.
  int linesOfLevel(std::size_t index) const {
    const LevelRecord& level = before_.levels[index];
    if (level.setup->puzzleName() == "rails") return 5 * level.setup->size().area() + 200;
    return 3 * lineAt(levelText(level), SIZE_MAX) + 10;
  }

  void checkAppending(LevelRecord level) const {
    restore();
    level.title = "One more";
    try {
      saveLevel(level, {file_, as_});
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(), HasSubstr("single level"));
      EXPECT_TRUE(readFile(file_).bytes == bytes_);
      return;
    }
    EXPECT_EQ(difference(bytes_, readFile(file_).bytes).first, "");
    const Collection after = loadCollection(file_, as_);
    ASSERT_EQ(after.levels.size(), before_.levels.size() + 1);
    EXPECT_EQ(after.levels.back().title, level.title);
    EXPECT_EQ(after.levels.back().setup->identity(), level.setup->identity());
    expectOthersUnchanged(after, SIZE_MAX);
  }

  ScratchFolder folder_;
  std::string file_;
  std::string bytes_;
  ReadAs as_;
  Collection before_;
};

// Each file as it is, and again in UTF-16 with Windows line ends. Returns how many hold levels.
int checkSavingIntoEachFileOf(const fs::path& folder) {
  Random random(15);
  int checked = 0;
  for (const fs::path& file : levelFilesIn(folder, Depth::AllBelow)) {
    SCOPED_TRACE(file);
    try {
      if (loadCollection(file.string()).levels.front().setup->problem()) continue;
    } catch (const InputError&) {
      continue;
    }
    EXPECT_NO_THROW(SavingProperty(file, readFile(file).bytes, "").check(random));
    ++checked;
    if (fs::file_size(file) > 30'000) continue;
    const std::string windowsText = "\uFEFF" + replaceAll(readTextFile(file), "\n", "\r\n");
    std::string_view unconverted = windowsText;
    std::string wide;
    Converter::between("UTF-8", "UTF-16LE")->convert(unconverted, wide);
    EXPECT_NO_THROW(SavingProperty(file, wide, "UTF-16LE").check(random));
  }
  return checked;
}

TEST(SavingALevel, LeavesTheRestOfOurOwnFiles) {
  for (const char* folder : {"levels", "tests/samples", "tests/reports"})
    EXPECT_GE(checkSavingIntoEachFileOf(inSourceTree(folder)), 4);
}

TEST(SavingALevel, LeavesTheRestOfEveryPublishedFile) {
  SKIP_WITHOUT_CORPUS();
  EXPECT_GE(checkSavingIntoEachFileOf(*corpusFolder()), 100);
}

}  // namespace
}  // namespace nudge::test
