#include "base/text.h"

#include <gmock/gmock.h>

#include "base/encoding.h"
#include "base/files.h"
#include "base/input_error.h"
#include "base/limits.h"
#include "support/places.h"

namespace nudge::test {
namespace {

using namespace std::string_view_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Text, OrdersNumbersByValue) {
  std::vector<std::string> names{"b1", "a10", "A9", "a009x", "a", "a100000000000000000000000"};
  std::ranges::sort(names, naturalLess);
  EXPECT_THAT(names,
              testing::ElementsAre("a", "A9", "a009x", "a10", "a100000000000000000000000", "b1"));
}

TEST(Encoding, ReadsEveryEncodingAlike) {
  for (const std::string_view bytes :
       {"é\n#\n"sv, "\xEF\xBB\xBFé\r\n#\r\n"sv, "\xE9\r#\r"sv, "\xFF\xFE\xE9\0\r\0\n\0#\0\n\0"sv,
        "\xFE\xFF\0\xE9\0\n\0#\0\n"sv, "\xE9\0\n\0#\0\n\0"sv, "\0\xE9\0\n\0#\0\n"sv}) {
    EXPECT_EQ(decodeText(bytes), "é\n#\n");
  }
}

TEST(Encoding, AlwaysGivesValidText) {
  EXPECT_EQ(decodeText("\xFF\xFE\x3D\xD8\x00\xDE"sv), "😀");
  EXPECT_EQ(decodeText("\xFF\xFE\x00\xDE\x41"sv), "\uFFFD");
  EXPECT_EQ(decodeText("\x93ok\x94 \xC0\xA1"), "“ok” À¡");
}

TEST(Encoding, FoldsCaseInThreeAlphabets) { EXPECT_EQ(foldCase("ÉŁa ΩΆ ЖЁ"), "éła ωά жё"); }

TEST(Files, PackAndUnpackGzip) {
  const ScratchFolder folder;
  writeFileAtomically(folder / "a.TXT.gz", "one\r\ntwo");
  EXPECT_THAT(bytesOf(folder / "a.TXT.gz"), testing::StartsWith("\x1F\x8B"));
  EXPECT_EQ(readTextFile(folder / "a.TXT.gz"), "one\ntwo");
  EXPECT_EQ(endingOf(folder / "a.TXT.gz"), ".txt");

  const std::string cut = folder.write("cut.gz", bytesOf(folder / "a.TXT.gz").substr(0, 14));
  EXPECT_THAT([&] { readTextFile(cut); },
              ThrowsMessage<InputError>(HasSubstr("cut.gz: the gzip data is damaged")));
}

TEST(Files, RefuseWhatUnpacksBeyondTheLimit) {
  const ScratchFolder folder;
  writeFileAtomically(folder / "large.gz", std::string(limits::kFileBytes + 1, ' '));
  EXPECT_THAT([&] { readTextFile(folder / "large.gz"); },
              ThrowsMessage<InputError>(HasSubstr("limit of 64 MiB")));
}

TEST(Files, WriteThroughLinksAndLeaveNoDraft) {
  const ScratchFolder folder;
  std::filesystem::create_symlink(folder.write("real", "old"), folder / "link");
  writeFileAtomically(folder / "link", "new");
  EXPECT_EQ(bytesOf(folder / "real"), "new");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);
  EXPECT_THROW(writeFileAtomically(folder / "missing/file", "x"), InputError);
}

}  // namespace
}  // namespace nudge::test
