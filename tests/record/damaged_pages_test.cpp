#include <fmt/core.h>

#include "support/boards.h"
#include "support/expected_belongings.h"

namespace nudge::test {
namespace {

constexpr std::size_t kDatabasePage = 4096;

class EachPageIsDamaged : public ActivityTest {
 protected:
  enum class Harm : std::uint8_t { Zeros, Noise, OneByte, CutOff };

  std::string harmed(std::string bytes, std::size_t page, Harm harm) {
    const std::size_t begin = page * kDatabasePage;
    if (harm == Harm::CutOff) return bytes.substr(0, begin);
    if (harm == Harm::OneByte) {
      // The header of a page, or its end, where its rows are.
      const std::size_t at = random() % 2 == 0 ? random() % 12 : kDatabasePage - 1 - random() % 40;
      bytes[begin + at] ^= static_cast<char>(1 + random() % 255);
      return bytes;
    }
    for (std::size_t at = begin; at < begin + kDatabasePage; ++at)
      bytes[at] = harm == Harm::Zeros ? '\0' : static_cast<char>(random());
    return bytes;
  }

  // Returns in how many runs anything was lost.
  std::size_t damageEachInTurn(const std::string& file, Harm harm) {
    home.reset();
    const std::string sound = bytesOf(home.folder() / file);
    EXPECT_GT(sound.size(), kDatabasePage) << file;
    std::size_t losses = 0;
    for (std::size_t page = 0; page < sound.size() / kDatabasePage && !HasFailure(); ++page) {
      SCOPED_TRACE(fmt::format("page {} of {}, harm {}", page + 1, file, static_cast<int>(harm)));
      home.reset();
      // Where there are no copies yet, an empty file is a new record.
      if (harm == Harm::CutOff && page == 0 && home.copied().empty()) continue;
      home.folder().write(file, harmed(sound, page, harm));
      const Told told = GetParam().run(home);
      EXPECT_TRUE(told.success) << told.words;
      const Belongings lost = expectNoSilentLoss(told);
      EXPECT_EQ(missingFrom(home.copied(), lost), lost) << "The copy has some of these";
      losses += !lost.empty();
    }
    return losses;
  }

  Random random{kSeed};
};

TEST_P(EachPageIsDamaged, OfTheRecord) {
  for (const Harm harm : {Harm::Zeros, Harm::Noise}) damageEachInTurn("data/progress.db", harm);
  // Earlier releases kept no checksums, by which a wrong byte among the moves would show.
  if (GetParam().release == PlayersHome::Release::This)
    damageEachInTurn("data/progress.db", Harm::OneByte);
  EXPECT_GT(damageEachInTurn("data/progress.db", Harm::CutOff), 0);
}

TEST_P(EachPageIsDamaged, OfTheLibrarysIndex) {
  for (const Harm harm : {Harm::Zeros, Harm::Noise, Harm::CutOff})
    EXPECT_EQ(damageEachInTurn("data/library/index.db", harm), 0);
}

INSTANTIATE_TEST_SUITE_P(While, EachPageIsDamaged, testing::ValuesIn(activities()),
                         testing::PrintToStringParamName());

using EachPageOfAnExportIsDamaged = EachPageIsDamaged;

TEST_P(EachPageOfAnExportIsDamaged, AndTheRestIsImported) {
  home.reset();
  const std::string sound = bytesOf(home.folder() / "files/other.nudge");
  std::size_t whole = 0;
  for (std::size_t page = 0; page < sound.size() / kDatabasePage; ++page) {
    SCOPED_TRACE(fmt::format("page {}", page + 1));
    home.reset();
    home.folder().write("files/other.nudge", harmed(sound, page, Harm::Noise));
    Told told = GetParam().run(home);
    EXPECT_THAT(told.words, testing::HasSubstr("other.nudge is damaged"));
    home.folder().write("files/other.nudge", sound);
    const Belongings found = home.belongings(told.words);
    EXPECT_THAT(missingFrom(found, kept), testing::IsEmpty());
    if (missingFrom(found, brought).empty()) {
      ++whole;
    } else {
      EXPECT_THAT(told.words, testing::HasSubstr("may be lost"));
    }
  }
  EXPECT_GT(whole, sound.size() / kDatabasePage / 2);
}

INSTANTIATE_TEST_SUITE_P(While, EachPageOfAnExportIsDamaged,
                         testing::Values(activityNamed("ImportingARecord")),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace nudge::test
