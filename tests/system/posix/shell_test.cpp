// The real program, with what only a shell can do to it.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include <csignal>

#include "support/patterned_boards.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using cli::Exit;
using testing::HasSubstr;

// In the line, $nudge is the program. Returns the exit status.
int runInShell(const std::string& line) {
  useNoDisplay();
  setVariable("nudge", programPath());
  return WEXITSTATUS(std::system((line + "\nexit $?").c_str()));
}

class InAShell : public testing::Test {
 protected:
  ScratchFolder folder;
  std::string level = folder.write("huge.xsb", hugeHall());
};

TEST_F(InAShell, TakesAFullStandardOutputAsAnError) {
  EXPECT_EQ(runInShell(fmt::format("$nudge list {0} >/dev/full 2>{0}.log", level)), 2);
  EXPECT_THAT(bytesOf(level + ".log"), HasSubstr("standard output"));
}

// On a terminal it shows which level it has come to, and that is what the test waits for.
TEST_F(InAShell, KeepsWhatItHasGeneratedWhenInterrupted) {
  const int status = runInShell(fmt::format(
      "cd {}; {{ until grep -qs 'Level 3 of' log; do sleep 0.05; done; printf '\\003'; }} | "
      "script -qfec 'exec $nudge generate crates --seed 1 --difficulty 1 --count 100000 -o a.sok' "
      "log >/dev/null",
      folder.path().string()));
  EXPECT_EQ(status, 128 + SIGINT);
  EXPECT_THAT(bytesOf(folder / "log"), HasSubstr("Interrupted after"));
  const Outcome check = runNudge({"verify", folder / "a.sok", "--json"});
  EXPECT_EQ(check.exit, Exit::Yes);
  EXPECT_GE(check.lines().size(), 2);
}

// The sanitizers take many times the memory of the program itself.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
TEST_F(InAShell, TheSolverKeepsToItsMemory) {
  const auto peakKilobytesAfter = [&](std::string_view command, std::string_view says) {
    runInShell(fmt::format("$nudge {} '{}' --json >'{}'", command, level, folder / "out"));
    EXPECT_THAT(bytesOf(folder / "out"), HasSubstr(says));
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage.ru_maxrss;
  };
  const auto withoutSearch = peakKilobytesAfter("list", R"("playable":true)");
  // That is just enough for the tables, so the search does start.
  EXPECT_LE(peakKilobytesAfter("solve --memory 38 --threads 2 --time-limit 1", "lack of time"),
            withoutSearch + 38L * 1024);
}

TEST_F(InAShell, AFailedAllocationIsNoCrash) {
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

}  // namespace
}  // namespace nudge::test
