// Symbolic links, permissions and a limit on the size of files.
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "base/file_writing.h"
#include "support/program.h"
#include "support/stand_ins.h"
#include "workspace/workspace.h"

namespace nudge::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

TEST(SymbolicLinks, AreWrittenThrough) {
  const ScratchFolder folder;
  fs::create_symlink(folder.write("real", "old"), folder / "link");
  writeFileAtomically(folder / "link", "new");
  EXPECT_EQ(bytesOf(folder / "real"), "new");
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
}

TEST(SymbolicLinks, AreNotFollowedInThePlaceOfABackup) {
  const ScratchFolder folder;
  fs::create_symlink(folder.write("precious", "mine"), folder / "a.bak");
  fs::create_symlink(folder / "nothing", folder / "a.bak-1");
  writeKeepingBackup(folder.write("a", "old"), "new");
  EXPECT_EQ(bytesOf(folder / "precious"), "mine");
  EXPECT_EQ(bytesOf(folder / "a.bak"), "old");
  EXPECT_TRUE(fs::is_symlink(folder / "a.bak-1") && fs::is_symlink(folder / "a.bak-2"));
  EXPECT_FALSE(fs::exists(folder / "nothing"));
}

TEST(SymbolicLinks, DoNotHideThatTheOutputIsTheInput) {
  const ScratchFolder folder;
  const std::string level = folder.write("a.xsb", "#####\n#@$.#\n#####");
  fs::create_symlink(level, folder / "link");
  EXPECT_THAT(runNudge({"render", level, "-o", folder / "link"}).errors,
              HasSubstr("this is the input"));
}

TEST(PrivateFiles, StayPrivateAndSoDoTheirBackups) {
  const ScratchFolder folder;
  constexpr fs::perms kPrivate = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(folder.write("a", "old"), kPrivate);
  writeKeepingBackup(folder / "a", "new");
  EXPECT_EQ(fs::status(folder / "a").permissions(), kPrivate);
  EXPECT_EQ(fs::status(folder / "a.bak").permissions(), kPrivate);
}

TEST(AFullDisk, IsWarnedOfAndSavingCatchesUp) {
  const ScratchFolder folder;
  const std::string level = folder.write("one.xsb", "#######\n#@ $ .#\n#######\n");
  std::optional<BareWorkspace> workspace;
  const auto launch = [&] { workspace.emplace(folder / "data").current().open({level}); };
  launch();
  workspace->finishSaving();

  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit full{0, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &full);
  workspace->play("rR");
  workspace->finishSaving();
  const auto failure = workspace->store().failure();
  workspace->current().goToLevel(0);
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);

  EXPECT_THAT(failure.value_or(""), HasSubstr("not being saved"));
  EXPECT_EQ(workspace->inPlay().timeline().movesSoFar(), "rR");
  launch();
  EXPECT_EQ(workspace->inPlay().timeline().movesSoFar(), "rR");
}

}  // namespace
}  // namespace nudge::test
