// The real program, in as little memory as it is allowed.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include "base/text.h"
#include "search/job.h"
#include "search/task.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;

// A hall of 100x100 with 60 crates, each of which can go almost anywhere.
std::string hugeLevel() {
  std::vector<std::string> rows(100, "#" + std::string(98, ' ') + "#");
  rows.front() = rows.back() = std::string(100, '#');
  for (std::size_t crate = 0; crate < 60; ++crate) {
    rows[10 + 8 * (crate / 10)][10 + 8 * (crate % 10)] = '$';
    rows[90 + crate / 10][80 + crate % 10] = '.';
  }
  rows[2][2] = '@';
  return join(rows, "\n");
}

class RunningOutTest : public testing::Test {
 protected:
  ScratchFolder folder;
  std::string level = folder.write("huge.xsb", hugeLevel());
};

TEST_F(RunningOutTest, TooLittleMemoryForTheTablesIsTheReasonGiven) {
  const Outcome outcome = runNudge({"solve", level, "--memory", "16", "--json"});
  EXPECT_EQ(outcome.exit, cli::Exit::No);
  EXPECT_EQ(outcome.lines().at(0)["status"], "gave-up");
  EXPECT_THAT(outcome.lines().at(0)["reason"].get<std::string>(), HasSubstr("memory"));
}

// The sanitizers take many times the memory of the program itself.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
TEST_F(RunningOutTest, TheSolverKeepsToItsMemory) {
  const auto peakKilobytesAfter = [&](std::string_view command) {
    runInShell(fmt::format("$nudge {} '{}' >/dev/null", command, level));
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage.ru_maxrss;
  };
  const auto withoutSearch = peakKilobytesAfter("list");
  EXPECT_LE(peakKilobytesAfter("solve --memory 32 --threads 2 --time-limit 1"),
            withoutSearch + 32L * 1024);
}

TEST_F(RunningOutTest, AFailedAllocationIsNoCrash) {
  // The least that the program starts in, to the nearest few megabytes, is too little to search.
  const auto runWithin = [&](int megabytes, std::string_view command) {
    return runInShell(fmt::format("ulimit -v {}; $nudge {} '{}' >'{}' 2>&1", 1024 * megabytes,
                                  command, level, folder / "out"));
  };
  int megabytes = 40;
  while (megabytes < 1000 && runWithin(megabytes, "list") != 0) megabytes += 4;
  EXPECT_EQ(runWithin(megabytes + 4, "solve --threads 3 --time-limit 100"), 1);
  EXPECT_THAT(bytesOf(folder / "out"), HasSubstr("out of memory"));
}
#endif

TEST_F(RunningOutTest, ThemesThatCannotBeCombinedEndInAMessage) {
  const Outcome outcome = runNudge({"generate", "rails", "--seed", "1", "--difficulty", "1",
                                    "--theme", "order+decoy+depot", "-o", folder / "a.json"});
  EXPECT_EQ(outcome.exit, cli::Exit::BadInput);
  EXPECT_THAT(outcome.errors, HasSubstr("no level was found that needs 'order+decoy+depot'"));
}

TEST(RunningOut, EndsAJobWithItsFallback) {
  Job<int> job([](Budget&) -> int { throw std::bad_alloc(); }, 7);
  std::optional<int> result;
  while (!result) result = job.take();
  EXPECT_EQ(result, 7);
}

TEST(RunningOut, MakesAPlanGiveUpWithThatReason) {
  Task task([](Budget&, Trace*) -> Answer { throw std::bad_alloc(); });
  std::optional<Task::Result> result;
  while (!result) result = task.take();
  EXPECT_EQ(result->answer.verdict, Verdict::GaveUp);
  EXPECT_THAT(result->answer.reason, HasSubstr("memory"));
}

}  // namespace
}  // namespace nudge::test
