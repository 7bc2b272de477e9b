#include "support/posix/disk_faults.h"

#include <fmt/core.h>

#include "library/record_files.h"
#include "support/expected_belongings.h"
#include "support/program.h"
#include "support/stand_ins.h"
#include "ui/actions/pasting.h"

namespace nudge::test {
namespace {

class EachDiskCallFails : public ActivityTest {
 protected:
  // Returns how many runs reported a failure.
  std::size_t failEachInTurn(DiskFaults::Lasting lasting,
                             const std::function<void()>& before = {}) {
    std::size_t reported = 0;
    for (std::size_t number = 0; !HasFailure(); ++number) {
      SCOPED_TRACE(fmt::format("call {} fails", number));
      home.reset();
      if (before) before();
      Told told;
      {
        const DiskFaults faults(home.folder().path(), number, lasting);
        told = GetParam().run(home);
        if (!DiskFaults::haveBegun()) break;
      }
      ++runs;
      reported += !told.success;
      const DiskFaults none(home.folder().path(), SIZE_MAX, lasting);
      EXPECT_THAT(expectNoSilentLoss(told), testing::IsEmpty());
    }
    return reported;
  }

  std::size_t runs = 0;
};

TEST_P(EachDiskCallFails, Once) {
  failEachInTurn(DiskFaults::Lasting::Once);
  EXPECT_GT(runs, 3);
}

TEST_P(EachDiskCallFails, AsTheDiskIsFull) {
  EXPECT_GT(failEachInTurn(DiskFaults::Lasting::ForWrites), 0);
}

TEST_P(EachDiskCallFails, AndAllAfterIt) {
  EXPECT_GT(failEachInTurn(DiskFaults::Lasting::ForAll), 0);
}

INSTANTIATE_TEST_SUITE_P(While, EachDiskCallFails, testing::ValuesIn(activities()),
                         testing::PrintToStringParamName());

TEST(AFullDisk, KeepsAPastedLevelForAnExportAndSavesItOnceThereIsRoom) {
  const ScratchFolder full;
  const ScratchFolder other;
  BareWorkspace workspace(full / "data");
  {
    const DiskFaults faults(full.path(), 0, DiskFaults::Lasting::ForWrites);
    EXPECT_THAT(ui::paste(workspace.current(), "Mine\n\n#####\n#@$.#\n#####\n"),
                testing::HasSubstr("could not save"));
    EXPECT_TRUE(workspace.store().hasUnsavedWork());
    exportRecord(workspace.store(), other / "record.nudge");
  }
  runNudge({"import", other / "record.nudge", "--data-dir", other / "data"});
  EXPECT_EQ(loadCollection(other / "data/pasted.sok").levels.at(0).title, "Mine");
  workspace.store().requireSaved();
  workspace.nextFrame();
  EXPECT_EQ(loadCollection(full / "data/pasted.sok").levels.at(0).title, "Mine");
}

using EachDiskCallOfARepairFails = EachDiskCallFails;

// With its header gone, SQLite reads nothing of the file, but every row is still there.
TEST_P(EachDiskCallOfARepairFails, AndAllAfterIt) {
  const auto damage = [&] {
    home.folder().write("data/progress.db",
                        bytesOf(home.folder() / "data/progress.db").replace(0, 4, "junk"));
  };
  EXPECT_GT(failEachInTurn(DiskFaults::Lasting::ForAll, damage), 0);
  EXPECT_GT(failEachInTurn(DiskFaults::Lasting::ForWrites, damage), 0);
}

INSTANTIATE_TEST_SUITE_P(While, EachDiskCallOfARepairFails,
                         testing::Values(activityNamed("Playing")),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace nudge::test
