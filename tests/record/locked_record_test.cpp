#include <SDL.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <thread>

#include "library/record_files.h"
#include "record/progress_fixture.h"
#include "support/open_window.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

class LockedRecord : public ProgressTest {
 protected:
  void SetUp() override { launch()->play("rR"); }

  void lockWriting() { lock.emplace(database).run("BEGIN EXCLUSIVE"); }
  void lockReading() {
    lock.emplace(database).runScript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
  }
  void unlock(BareWorkspace& workspace) {
    lock.reset();
    while (workspace.store().failure()) std::this_thread::yield();
    workspace.finishSaving();
  }

  // As SDL reports a click on the window's close button. Returns whether the window stays.
  static bool tryToClose(OpenWindow& window) {
    SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}};
    window.app().handle(event);
    window.app().handle({.type = SDL_QUIT});
    while (!window.app().shell().sheet()) {
      if (!window.app().runOnce(0.01F)) return false;
    }
    return true;
  }

  std::size_t solutionsIn(const std::string& dataFolder) const {
    return runNudge({"progress", level, "--json", "--data-dir", dataFolder})
        .lines()
        .at(0)["solutions"]
        .size();
  }

  std::optional<Sqlite> lock;
};

TEST_F(LockedRecord, IsReadAndExportedWholeWhileAnotherProgramWrites) {
  launch()->play("R");
  lockWriting();
  const auto workspace = launch();
  EXPECT_EQ(played(*workspace), "rRR");
  EXPECT_EQ(solutionsIn(data), 1);

  workspace->inPlay().submit(intent::Command::Restart);
  workspace->play("durRR");
  exportRecord(workspace->store(), folder / "record.nudge");
  runNudge({"import", folder / "record.nudge", "--data-dir", folder / "other"});
  EXPECT_EQ(solutionsIn(folder / "other"), 2);
  lock.reset();
}

TEST_F(LockedRecord, IsNeverTakenForAnEmptyOne) {
  lockReading();
  Store store(data);
  store.stopWaiting();
  const std::string old = folder.write("old.nudge", "my backup");
  EXPECT_THROW(Progress(store).solutions("any level"), RecordError);
  EXPECT_THROW(Progress(store).summariesReader()(), RecordError);
  EXPECT_THROW(exportRecord(store, old), RecordError);
  EXPECT_EQ(bytesOf(old), "my backup");
}

TEST_F(LockedRecord, IsWaitedForByACommand) {
  launch()->play("R");
  lockReading();
  const std::jthread unlocker([this] {
    std::this_thread::sleep_for(std::chrono::milliseconds(600));
    lock.reset();
  });
  EXPECT_EQ(solutionsIn(data), 1);
}

TEST_F(LockedRecord, GivesBackThePlaceTheSettingsAndTheHistoryOnceItCanBeRead) {
  launch()->settings().set({.lightTheme = true});
  lockReading();
  BareWorkspace workspace(data);
  workspace.current().resume();
  EXPECT_THAT(workspace.store().failure().value_or(""), HasSubstr("cannot be read"));
  EXPECT_NE(workspace.current().place().address, level);
  unlock(workspace);
  EXPECT_EQ(workspace.current().place().address, level);
  EXPECT_EQ(played(workspace), "rR");
  EXPECT_TRUE(workspace.settings().get().lightTheme);
}

TEST_F(LockedRecord, KeepsTheHistoryBesideWhatWasPlayedMeanwhile) {
  lockReading();
  {
    const auto workspace = launch();
    workspace->play("d");
    unlock(*workspace);
    workspace->play("r");
  }
  const auto later = launch();
  EXPECT_EQ(played(*later), "dr");
  EXPECT_THAT(linesIn(*later), UnorderedElementsAre("rR", "dr"));
}

TEST_F(LockedRecord, AWinMeanwhileDoesNotReplaceTheSameOneThatIsStored) {
  {
    const auto earlier = launch();
    earlier->play("R");
    earlier->inPlay().solutions().rename(bestOf(*earlier), "My first");
  }
  lockReading();
  {
    const auto workspace = launch();
    workspace->play("rRR", Assistance::Everything);
    unlock(*workspace);
  }
  const auto later = launch();
  EXPECT_EQ(bestOf(*later).stored.name, "My first");
  EXPECT_TRUE(bestOf(*later).stored.hasStar());
}

TEST_F(LockedRecord, GetsAtTheNextLaunchAWinThatItDidNotTake) {
  lockWriting();
  const auto workspace = launch();
  workspace->play("R");
  EXPECT_THAT(workspace->close(), ElementsAre(HasSubstr("added at the next launch")));
  lock.reset();
  const auto later = launch();
  EXPECT_EQ(played(*later), "rRR");
  EXPECT_TRUE(bestOf(*later).stored.hasStar());
}

TEST_F(LockedRecord, MakesTheWindowAskBeforeItClosesAndOfferAnExport) {
  OpenWindow window(bytesOf(level), data);
  lockWriting();
  window.run("key Right");
  ASSERT_TRUE(tryToClose(window));
  EXPECT_THAT(window.app().shell().lastMessage(), HasSubstr("export your record"));
  window.run("press Export…;press Name or path;wait;key ctrl+a;type " + folder / "saved.nudge" +
             ";key Return;wait;press Quit");
  for (int frame = 0; frame < 10 && window.app().runOnce(0.01F);) ++frame;
  EXPECT_FALSE(window.app().runOnce(0));
  runNudge({"import", folder / "saved.nudge", "--data-dir", folder / "other"});
  EXPECT_EQ(solutionsIn(folder / "other"), 1);
  lock.reset();
}

TEST_F(LockedRecord, LetsTheWindowCloseIfNothingWasMadeMeanwhile) {
  lockWriting();
  OpenWindow window(bytesOf(level), data);
  EXPECT_FALSE(tryToClose(window));
}

TEST_F(ProgressTest, ALongWriteLetsOthersInBetweenItsBatches) {
  constexpr int kSolutions = 5000;
  Store store(data);
  Progress progress(store);
  std::set<std::int64_t> counts;
  progress.inBatches([&] {
    for (int number = 0; number < kSolutions; ++number) {
      progress.keep("a level", {.moves = std::to_string(number)});
      if (number % 500 != 0) continue;
      Sqlite other(database);
      other.transaction([&] { counts.insert(other.number("SELECT count(*) FROM solutions")); });
    }
  });
  EXPECT_GT(counts.size(), 2);
  EXPECT_EQ(progress.solutions("a level").size(), kSolutions);
}

}  // namespace
}  // namespace nudge::test
