#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.h"

namespace nudge::test {
namespace {

// A change that is not meant to alter any search has to leave this as it is. One that is, or a new
// built-in level, gets a new number here, and its commit says what the benchmarks made of it.
TEST(BenchCommand, HasItsSignature) {
  const Outcome outcome = runNudge({"bench", "--json"});
  const Json report = outcome.lines().at(0);
  EXPECT_EQ(report["signature"], 161'054'673);
  EXPECT_EQ(report["solved"], report["levels"]);
  EXPECT_EQ(outcome.exit, cli::Exit::Yes);
}

}  // namespace
}  // namespace nudge::test
