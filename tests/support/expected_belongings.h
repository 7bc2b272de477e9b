#pragma once

#include <gmock/gmock.h>

#include "base/text.h"
#include "support/belongings.h"

namespace nudge::test {

// Runs an activity once undisturbed, to learn what it should keep and what it should bring.
class ActivityTest : public testing::TestWithParam<Activity> {
 protected:
  void SetUp() override {
    std::string words;
    const Belongings before = home.belongings(words);
    home.reset();
    const Told told = GetParam().run(home);
    ASSERT_TRUE(told.success) << told.words;
    const Belongings after = home.belongings(words);
    ASSERT_EQ(words, "");
    brought = missingFrom(before, after);
    kept = missingFrom(missingFrom(after, before), before);
    ASSERT_THAT(brought, testing::Not(testing::IsEmpty()));
  }

  // What the player had is there or named as lost, and what was reported as done is done. Returns
  // what is lost.
  Belongings expectNoSilentLoss(Told told) const {
    const Belongings found = home.belongings(told.words);
    const std::size_t naming = told.words.find("may be lost");
    const std::string named = naming == std::string::npos ? "" : told.words.substr(naming);
    const auto isNamed = [&](const std::string& thing) {
      return contains(named, words(thing).front());
    };
    Belongings lost = missingFrom(found, kept);
    EXPECT_THAT(lost, testing::Each(testing::Truly(isNamed))) << told.words;
    // An export cannot have what was lost before it.
    const auto isExcused = [&](const std::string& thing) {
      return isNamed(thing) ||
             (!named.empty() && !contains(thing, "in the record") && !thing.starts_with("library"));
    };
    if (told.success) {
      EXPECT_THAT(missingFrom(found, brought), testing::Each(testing::Truly(isExcused)))
          << told.words;
    }
    return lost;
  }

  static constexpr std::uint64_t kSeed = 5;
  PlayersHome home{kSeed, GetParam().release};
  Belongings kept;
  Belongings brought;
};

}  // namespace nudge::test
